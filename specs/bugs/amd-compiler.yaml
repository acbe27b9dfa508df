# AMD's HIP runtime: hipRTC, linking and entry points. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-rtc-null-source:
    what: hiprtcCreateProgram crashes on a null source.
    harm: crash
    breaks: The comment on hiprtcCreateProgram in hiprtc.h promises a code for any invalid input. AMD's source makes a
      std::string of the pointer without a test.
    workaround: Check the source for null before the call.
    calls: [hiprtcCreateProgram]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-rtc-unknown-architecture:
    what: hiprtcCompileProgram uses freed memory, and mostly crashes, if an option names an architecture that it does not
      know.
    harm: crash
    breaks: The comment on hiprtcCompileProgram in hiprtc.h promises HIPRTC_ERROR_COMPILATION. In AMD's source createAction
      destroys its action and returns false, which the caller takes for comgr's code of success.
    workaround: Name only architectures that this release of ROCm knows.
    calls: [hiprtcCompileProgram]
    fails: crash
    sometimes: true
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-rtc-unknown-code-is-null:
    what: hiprtcGetErrorString gives a null pointer for a number that is no code.
    harm: wrong data
    breaks: The comment on hiprtcGetErrorString in hiprtc.h gives the text "Invalid HIPRTC error code", which AMD's source
      only logs.
    workaround: Check the result for null before it is printed.
    calls: [hiprtcGetErrorString]
    fails: check says-so
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-rtc-name-added-twice:
    what: A program does not compile once the same name expression has been added to it twice.
    harm: wrong code
    breaks: The comment on hiprtcAddNameExpression in hiprtc.h sets no such limit, and NVRTC has none. AMD's source appends
      a variable to the program for each call, and names it by the number of distinct expressions.
    workaround: Add each expression only once.
    calls: [hiprtcAddNameExpression]
    fails: HIPRTC_ERROR_COMPILATION
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-rtc-name-after-compilation:
    what: hiprtcAddNameExpression accepts an expression for a program that is already compiled.
    harm: wrong code
    breaks: hiprtc.h has HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION for this, which AMD's source never returns.
    workaround: Add every expression before hiprtcCompileProgram.
    calls: [hiprtcAddNameExpression]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-rtc-no-lowered-variable-in-bitcode:
    what: After a compilation with -fgpu-rdc, hiprtcGetLoweredName finds the name of a kernel and not that of a variable.
    harm: wrong code
    breaks: The comment on hiprtcGetLoweredName in hiprtc.h keeps this code for an expression that is not found. The same
      expression is found without that option.
    workaround: Declare the variable extern "C", and use its plain name.
    calls: [hiprtcGetLoweredName]
    fails: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-link-needs-the-size:
    what: hiprtcLinkComplete and hipLinkComplete refuse a null pointer for the size.
    harm: wrong code
    breaks: Their comments in hiprtc.h and hip_runtime_api.h call that output optional.
    workaround: Pass a variable for the size.
    calls: [hiprtcLinkComplete, hipLinkComplete]
    fails: HIPRTC_ERROR_INVALID_INPUT
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-link-null-path:
    what: hiprtcLinkAddFile and hipLinkAddFile crash on a null path.
    harm: crash
    breaks: The comment on hiprtcLinkAddFile in hiprtc.h promises HIPRTC_ERROR_INVALID_INPUT for invalid input, and that on
      hipLinkAddFile lists hipErrorInvalidValue. AMD's source makes a std::string of the pointer without a test.
    workaround: Check the path for null before the call.
    calls: [hiprtcLinkAddFile, hipLinkAddFile]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-link-refuses-bitcode:
    what: hipLinkAddData and hipLinkAddFile refuse LLVM's bitcode, and take only SPIR-V.
    harm: wrong code
    breaks: Their comments in hip_runtime_api.h say that they add bitcode, and linker_types.h has hipJitInputLLVMBitcode
      for HIP.
    workaround: Link with hiprtcLinkCreate and its kin.
    calls: [hipLinkAddData, hipLinkAddFile]
    fails: hipErrorInvalidValue
    seen: [6.4.3, 7.2.4]

  amd-entry-point-null-name:
    what: hipGetDriverEntryPoint crashes on a null name.
    harm: crash
    breaks: The comment on hipGetDriverEntryPoint in hip_runtime_api.h lists hipErrorInvalidValue, which AMD's source
      means to give for a null name, but only after it has read it.
    workaround: Check the name for null before the call.
    calls: [hipGetDriverEntryPoint]
    fails: crash
    seen: [7.2.4]

  amd-entry-point-of-old-revision:
    what: For hipGetDeviceProperties, hipGetDriverEntryPoint gives the function of HIP 5, which fills another struct than
      the header's.
    harm: wrong data
    breaks: The comment on hipGetDriverEntryPoint in hip_runtime_api.h takes the base name of a function. AMD's source
      looks that up as a symbol, where hipGetProcAddress picks the revision.
    workaround: Ask for hipGetDevicePropertiesR0600, or use hipGetProcAddress.
    calls: [hipGetDriverEntryPoint]
    fails: check todays-struct
    seen: [7.2.4]

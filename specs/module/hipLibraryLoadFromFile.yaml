api: hipLibraryLoadFromFile
summary: Loads a code object from a file as a library, which belongs to no one device.
tags: [module, library]
omit: [from-another-device]

args:
  library: _
  fileName: file(kernel_image())
  jitOptions: null
  jitOptionsValues: null
  numJitOptions: 0
  libraryOptions: null
  libraryOptionValues: null
  numLibraryOptions: 0

then: &checks
  - check: hipLibraryGetKernelCount(_, library) == 2
  - check: hipLibraryGetKernel(_, library, 'hipspec_fill') != null

include:
  - on-each-device
  - from-threads
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  one-file-twice:
    given:
      name: file(kernel_image())
      other: hipLibraryLoadFromFile(_, name, null, null, 0, null, null, 0)
    args: {fileName: name}
    then:
      - check: hipLibraryGetKernel(_, library, 'hipspec_fill') != hipLibraryGetKernel(_, other, 'hipspec_fill')
      - hipLibraryUnload(other)
      - check: hipLibraryGetKernel(_, library, 'hipspec_square') != null
  bundle:
    args:
      fileName: file(kernel_image(arch = [arch]))
  its-kernel-runs:
    requires: [kernels]
    given:
      a: buffer(device, 256)
    then:
      - do: >-
          hipModuleLaunchKernel(address(hipLibraryGetKernel(_, library, 'hipspec_fill')), 1, 1, 1, 32, 1, 1, 0, null,
            [out(a, hipDeviceptr_t), out(7, uint32_t), out(50, size_t)], null)
        effect: fill(a, 7, 50, 4)
  not-a-code-object:
    summary: Both vendors look at the code only when it is first needed. The simulator looks at once.
    requires: [not sim]
    args:
      fileName: file('no code object')
    then:
      - do: hipLibraryGetKernel(_, library, 'hipspec_fill')
        expect: hipErrorInvalidImage
  code-is-preserved:
    args:
      libraryOptions: [hipLibraryBinaryIsPreserved]
      libraryOptionValues:
        - address(1)
      numLibraryOptions: 1
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
    differs: CUDA documents the option as invalid for a file. AMD's runtime reads none of a library's options.
  compiler-option:
    args:
      # The most registers for a thread.
      jitOptions: [0]
      jitOptionsValues:
        - address(64)
      numJitOptions: 1
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    differs: HIP documents these options as CUDA's alone, and refuses any.
  options-beyond-the-count:
    args:
      jitOptions: [0]
      jitOptionsValues:
        - address(64)

negative:
  null-output:
    args: {library: null}
    expect: hipErrorInvalidValue
  null-name:
    args: {fileName: null}
    expect: hipErrorInvalidValue
    bugs: [amd-library-null-file-name]
  no-such-file:
    args: {fileName: "'/no/such/file.co'"}
    expect: {nvidia: hipErrorFileNotFound, default: hipErrorInvalidValue}
    differs: HIP documents hipErrorInvalidValue as this function's only error.
  null-compiler-options:
    args: {numJitOptions: 1}
    expect: hipErrorInvalidValue

unobservable:
  ignore jitOptions*: AMD refuses any count of them but zero, and never reads them.
  ignore *ibraryOption*: AMD reads no option.

api: hipLibraryLoadData
summary: Loads a code object from memory as a library, which belongs to no one device.
tags: [module, library]
omit: [from-another-device]

args:
  library: _
  code: kernel_image()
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
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  twice:
    given:
      other: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
    then:
      - check: library != other
      - check: hipLibraryGetKernel(_, library, 'hipspec_fill') != hipLibraryGetKernel(_, other, 'hipspec_fill')
  code-is-preserved:
    args:
      libraryOptions: [hipLibraryBinaryIsPreserved]
      libraryOptionValues:
        - address(1)
      numLibraryOptions: 1
  compiler-option:
    summary: HIP documents these as CUDA's alone.
    args:
      # The most registers for a thread.
      jitOptions: [0]
      jitOptionsValues:
        - address(64)
      numJitOptions: 1
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  options-beyond-the-count:
    args:
      jitOptions: [0]
      jitOptionsValues:
        - address(64)

negative:
  null-output:
    args: {library: null}
    expect: hipErrorInvalidValue
  null-code:
    args: {code: null}
    expect: hipErrorInvalidValue
  null-compiler-options:
    args: {numJitOptions: 1}
    expect: hipErrorInvalidValue
  no-such-library-option:
    summary: AMD reads no option.
    args:
      libraryOptions: [999]
      libraryOptionValues:
        - address(1)
      numLibraryOptions: 1
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}

unobservable:
  ignore jitOptions*: AMD refuses any count of them but zero, and never reads them.
  ignore *ibraryOption*: AMD reads no option.

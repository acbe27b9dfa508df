api: hipLibraryEnumerateKernels
summary: Lists a library's kernels, in no stated order.
tags: [module, library]

given:
  lib: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
  unset: address(0x10)

args:
  kernels: out([unset, unset, unset])
  numKernels: 2
  library: lib

then: &checks
  - let:
      first: hipLibraryGetKernel(_, lib, 'hipspec_fill')
      second: hipLibraryGetKernel(_, lib, 'hipspec_square')
  - check: kernels == [first, second, unset] or kernels == [second, first, unset]

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  room-to-spare:
    args: {numKernels: 3}
  room-for-one:
    args: {numKernels: 1}
    then:
      - check: hipKernelGetLibrary(_, kernels[0]) == lib
      - check: kernels[1] == unset
  no-room:
    args: {numKernels: 0}
    then:
      - check: untouched(kernels)
  after-a-look-up:
    summary: A kernel that has been asked for by name keeps its handle.
    before:
      - let:
          earlier: hipLibraryGetKernel(_, lib, 'hipspec_square')
    after:
      - check: earlier == second

negative:
  null-output:
    args: {kernels: null}
    expect: hipErrorInvalidValue
  null-library:
    args: {library: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}

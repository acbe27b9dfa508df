api: hipKernelGetLibrary
summary: Gives the library that a kernel belongs to.

args: {library: _, kernel: found}

then: &checks
  - check: library == lib

include:
  - on-each-device
  - kernel-of-a-library
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  one-of-two:
    summary: Another library has a kernel of the same name.
    before:
      - let:
          other: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
      - check: hipKernelGetLibrary(_, hipLibraryGetKernel(_, other, named)) == other

negative:
  null-output:
    args: {library: null}
    expect: hipErrorInvalidValue

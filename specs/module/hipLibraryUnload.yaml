api: hipLibraryUnload
summary: Unloads a library, and spares the others.
include: [on-each-device]
tags: [module, library]

given:
  lib: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
  other: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
  kept: hipLibraryGetKernel(_, other, 'hipspec_fill')

setup:
  - hipLibraryGetKernel(_, lib, 'hipspec_fill')

args:
  library: lib

then:
  - check: on(home, hipLibraryGetKernel(_, other, 'hipspec_fill')) == kept
  - check: hipLibraryGetKernelCount(_, other) == 2

cases:
  never-used:
    setup: []
  forgets-its-kernels:
    summary: AMD looks the kernel up before it uses it. In CUDA this is undefined.
    requires: [amd]
    given:
      gone: hipLibraryGetKernel(_, lib, 'hipspec_square')
    before:
      - check: hipKernelGetLibrary(_, gone) == lib
    then:
      - do: hipKernelGetLibrary(_, gone)
        expect: hipErrorInvalidHandle

negative:
  null-library:
    args: {library: null}
    expect: hipErrorInvalidHandle

group: kernel-of-a-library
summary: A question about `found`, which is each kernel of the library `lib` in turn.
tags: [module, library]

params:
  named: {fill: "'hipspec_fill'", square: "'hipspec_square'"}

given:
  lib: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
  found: hipLibraryGetKernel(_, lib, named)

negative:
  null-kernel:
    args: {kernel: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}

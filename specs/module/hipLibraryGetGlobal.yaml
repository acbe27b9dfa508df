api: hipLibraryGetGlobal
summary: Gives the address and size of a library's variable on the current device.
tags: [module, library]
omit: [from-another-device]

params:
  variable:
    global: {name: "'hipspec_global'", bytes: 64}
    constant: {name: "'hipspec_constant'", bytes: 4KiB}

given:
  lib: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)

args: {dptr: _, bytes: _, library: lib, name: variable.name}

then: &checks
  - check: bytes == variable.bytes
  - check: hipPointerGetAttributes(_, dptr).type == hipMemoryTypeDevice

include:
  - on-each-device
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  holds-what-a-kernel-wrote:
    requires: [kernels]
    given:
      values:
        - out(null, hipDeviceptr_t)
        - out(7, uint32_t)
        - out(0, size_t)
    before:
      - hipModuleLaunchKernel(hipKernelGetFunction(_, hipLibraryGetKernel(_, lib, 'hipspec_fill')), 2, 3, 4, 8, 5, 6, 0, null, values, null)
    args:
      name: "'hipspec_shape'"
    then:
      - check: hipMemcpyDtoH(out([0, 0, 0, 0, 0, 0], uint32_t), dptr, 24) == [2, 3, 4, 8, 5, 6]
  each-library-has-its-own:
    given:
      other: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
    after:
      - check: hipLibraryGetGlobal(_, null, other, name) != dptr
  only-the-size:
    args: {dptr: null}
    then:
      - check: bytes == 64
  only-the-address:
    args: {bytes: null}
    then:
      - check: dptr == hipLibraryGetGlobal(_, _, lib, name).dptr

negative:
  no-outputs:
    args: {dptr: null, bytes: null}
    expect: hipErrorInvalidValue
  null-library:
    args: {library: null}
    expect: hipErrorInvalidHandle
  null-name:
    args: {name: null}
    expect: hipErrorInvalidValue
  no-such-variable:
    params:
      text:
        prefix: "'hipspec_globa'"
        longer: "'hipspec_global2'"
    args: {name: text}
    expect: hipErrorNotFound

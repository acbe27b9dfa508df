api: hipKernelSetAttribute
summary: Sets how much dynamic shared memory a library's kernel may have on a device, or hints at its share of the cache.

params:
  setting:
    some-memory: {which: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, to: 1KiB}
    no-memory: {which: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, to: 0}
    carve-out: {which: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, to: 50}

given:
  other: hipLibraryGetKernel(_, lib, 'hipspec_square' if named == 'hipspec_fill' else 'hipspec_fill')
  usual: hipKernelGetAttribute(_, setting.which, other, home)

args: {attrib: setting.which, value: setting.to, kernel: found, dev: home}

then: &checks
  - check: hipKernelGetAttribute(_, attrib, found, home) == value
  - check: hipFuncGetAttribute(_, attrib, hipKernelGetFunction(_, found)) == value
  - check: hipKernelGetAttribute(_, attrib, other, home) == usual

include:
  - on-each-device
  - kernel-of-a-library
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

negative:
  read-only-attribute:
    args: {attrib: HIP_FUNC_ATTRIBUTE_NUM_REGS}
    expect: hipErrorInvalidValue
  no-such-attribute:
    args: {attrib: 999}
    expect: hipErrorInvalidValue
  out-of-range:
    params:
      setting: [some-memory, carve-out]
      number: {negative: -2, large: 1GiB}
    args: {value: number}
    expect: hipErrorInvalidValue
    after:
      - check: hipKernelGetAttribute(_, attrib, found, home) == usual
  no-such-device:
    params:
      number: {negative: -1, next: device_count}
    args: {dev: number}
    expect: hipErrorInvalidDevice

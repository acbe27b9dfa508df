api: hipFuncSetAttribute
summary: Sets how much dynamic shared memory a kernel may have, or hints at its share of the cache.
tags: [module]
omit: [from-another-device]

params:
  bytes:
    some: 1KiB
    none: 0
    most: attribute(hipDeviceAttributeSharedMemPerBlockOptin if nvidia else hipDeviceAttributeMaxSharedMemoryPerBlock)

given:
  kernel: host_symbol('hipspec_fill')
  usual: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock)

args:
  func: kernel
  attr: hipFuncAttributeMaxDynamicSharedMemorySize
  value: bytes

# Before 6.4, AMD took both attributes for hints, and kept neither.
then: &checks
  - check: hipFuncGetAttributes(_, kernel).maxDynamicSharedSizeBytes == (value if since(6, 4) else usual)
  - check: hipFuncGetAttributes(_, host_symbol('hipspec_square')).maxDynamicSharedSizeBytes == usual

include:
  - on-each-device
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  replaces-earlier-value:
    steps:
      - call: {value: 256}
      - call
  only-the-current-device:
    devices: 2
    then:
      - check: on(dev[1], hipFuncGetAttributes(_, kernel)).maxDynamicSharedSizeBytes == usual
  launch-with-that-much:
    requires: [kernels]
    params: {bytes: [some, most]}
    given:
      a: buffer(device, 64)
      one: {x: 1, y: 1, z: 1}
    then:
      - do: hipLaunchKernel(kernel, one, one, [out(a, hipDeviceptr_t), out(7, uint32_t), out(16, size_t)], bytes, null)
        effect: fill(a, 7, 16, 4)
  carve-out:
    summary: It is a percentage, or -1 for the default. AMD checks it and keeps none.
    params: {percent: [50, -1, 0, 100]}
    args: {attr: hipFuncAttributePreferredSharedMemoryCarveout, value: percent}
    then:
      - let:
          now: hipFuncGetAttributes(_, kernel)
      - check: now.preferredShmemCarveout == (percent if nvidia else 0)
      - check: now.maxDynamicSharedSizeBytes == usual

negative:
  null-function:
    args: {func: null}
    expect: hipErrorInvalidDeviceFunction
    bugs: [amd-function-setters-check-nothing]
  not-a-kernel:
    args:
      func: host_symbol('hipspec_constant')
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidDeviceFunction}
    bugs: [amd-function-setters-check-nothing]
  no-such-attribute:
    params:
      number: {negative: -1, large: 999}
    args: {attr: number}
    expect: hipErrorInvalidValue
    bugs: [amd-function-setters-check-nothing]
  read-only-attribute:
    args: {attr: 0}
    expect: hipErrorInvalidValue
    bugs: [amd-function-attribute-below-range]
  negative-size:
    args: {value: -2}
    expect: hipErrorInvalidValue
    after: &unchanged
      - check: hipFuncGetAttributes(_, kernel).maxDynamicSharedSizeBytes == usual
    bugs: [amd-function-setters-check-nothing]
  too-much-shared-memory:
    params: {bytes: [most]}
    args: {value: bytes + 1}
    expect: hipErrorInvalidValue
    after: *unchanged
    bugs: [amd-function-setters-check-nothing]
  carve-out-out-of-range:
    params: {percent: [-2, 101]}
    args: {attr: hipFuncAttributePreferredSharedMemoryCarveout, value: percent}
    expect: hipErrorInvalidValue
    bugs: [amd-function-setters-check-nothing]

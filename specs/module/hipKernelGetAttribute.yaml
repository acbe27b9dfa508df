api: hipKernelGetAttribute
summary: Gives one figure about a library's kernel on a device.

args: {pi: _, attrib: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel: found, dev: home}

# The kernels have no launch bounds, and need few registers.
then: &checks
  - check: pi == attribute(hipDeviceAttributeMaxThreadsPerBlock)

include:
  - on-each-device
  - kernel-of-a-library
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  as-its-function-says:
    params:
      which:
        shared-memory: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
        constant-memory: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES
        local-memory: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
        registers: HIP_FUNC_ATTRIBUTE_NUM_REGS
        ptx: HIP_FUNC_ATTRIBUTE_PTX_VERSION
        binary: HIP_FUNC_ATTRIBUTE_BINARY_VERSION
        cache-mode: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA
        dynamic-shared-memory: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
        carve-out: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
    args: {attrib: which}
    then:
      - check: pi == hipFuncGetAttribute(_, which, hipKernelGetFunction(_, found))

negative:
  null-output:
    args: {pi: null}
    expect: hipErrorInvalidValue
  no-such-attribute:
    params:
      number: {negative: -1, large: 999}
    args: {attrib: number}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {negative: -1, next: device_count}
    args: {dev: number}
    expect: hipErrorInvalidDevice

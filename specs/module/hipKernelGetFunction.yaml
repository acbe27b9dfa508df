api: hipKernelGetFunction
summary: Gives the current device's function for a library's kernel.

args: {pFunc: _, kernel: found}

then: &checks
  - check: pFunc == hipKernelGetFunction(_, found)
  - check: hipFuncGetAttribute(_, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, pFunc) == attribute(hipDeviceAttributeMaxThreadsPerBlock)

include:
  - on-each-device
  - kernel-of-a-library
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  can-be-launched:
    requires: [kernels]
    given:
      a: buffer(device, 64)
      values:
        - out(a, hipDeviceptr_t)
        - out(7, uint32_t)
        - out(16, size_t)
    then:
      - do: hipModuleLaunchKernel(pFunc, 1, 1, 1, 1, 1, 1, 0, null, values, null)
        effect: fill(a, 7, 16, 4)

negative:
  null-output:
    args: {pFunc: null}
    expect: hipErrorInvalidValue

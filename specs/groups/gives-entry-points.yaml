group: gives-entry-points
summary: What the call gives for a name does that function's work. On NVIDIA the names are those of CUDA's driver.
takes:
  - pointer                   # the output that has the address
  - per_thread: false         # whether the default is the variant for the per-thread default stream
  - reads_flags: true         # the condition that the runtime heeds the flags

cases:
  calls-fills:
    given: &named
      prefix: "'cu' if nvidia else 'hip'"
      a: buffer(device, 256)
      h: buffer(pinned, 256)
    steps:
      - call: {symbol: prefix + 'MemsetD8'}
      - do: through($pointer, hipMemsetD8(a, 0x11, 16))
        effect: fill(a, 0x11, 16)
      - call: {symbol: prefix + 'MemsetD16'}
      - do: through($pointer, hipMemsetD16(a + 64, 0x2233, 16))
        effect: fill(a + 64, 0x2233, 16, 2)
      - call: {symbol: prefix + 'MemsetD32'}
      - do: through($pointer, hipMemsetD32(a + 128, 0x44556677, 16))
        effect: fill(a + 128, 0x44556677, 16, 4)
      - do: through($pointer, hipMemsetD32(null, 0, 16))
        expect: hipErrorInvalidValue
    then: []
  calls-copies:
    given: *named
    steps:
      - call: {symbol: prefix + 'MemcpyHtoD'}
      - do: through($pointer, hipMemcpyHtoD(a, h + 8, 64))
        effect: copy(a, h + 8, 64)
      - call: {symbol: prefix + 'MemcpyDtoD'}
      - do: through($pointer, hipMemcpyDtoD(a + 128, a + 32, 64))
        effect: copy(a + 128, a + 32, 64)
      - call: {symbol: prefix + 'MemcpyDtoH'}
      - do: through($pointer, hipMemcpyDtoH(h + 100, a + 120, 100))
        effect: copy(h + 100, a + 120, 100)
      - verify(h)
      - call: {symbol: prefix + 'MemGetAddressRange'}
      - check: through($pointer, hipMemGetAddressRange(_, _, a + 9)) == hipMemGetAddressRange(_, _, a)
    then: []
  calls-queries:
    summary: CUDA's first version of cuDeviceTotalMem gave 32 bits.
    given: *named
    steps:
      - call: {symbol: prefix + 'DeviceGet'}
      - check: through($pointer, hipDeviceGet(_, dev[0])) == hipDeviceGet(_, dev[0])
      - call: {symbol: prefix + 'DeviceGetName'}
      - check: through($pointer, hipDeviceGetName(_, 256, dev[0])) == hipDeviceGetName(_, 256, dev[0])
      - call: {symbol: prefix + 'DeviceTotalMem'}
      - check: through($pointer, hipDeviceTotalMem(_, dev[0])) == hipDeviceTotalMem(_, dev[0])
    then: []
  calls-modules:
    requires: [kernels]
    given:
      <<: *named
      values: buffer(pageable, 24)
    setup:
      - write(values, a, 1, 8)
      - write(values + 8, 0x11223344, 1, 8)
      - write(values + 16, 32, 1, 8)
    steps:
      - call: {symbol: prefix + 'ModuleLoadData'}
      - let:
          m: through($pointer, hipModuleLoadData(_, kernel_image()))
      - call: {symbol: prefix + 'ModuleGetGlobal'}
      - check: through($pointer, hipModuleGetGlobal(_, _, m, 'hipspec_global')).bytes == 64
      - call: {symbol: prefix + 'ModuleGetFunction'}
      - let:
          kernel: through($pointer, hipModuleGetFunction(_, m, 'hipspec_fill'))
      - call:
          symbol: "'cuOccupancyMaxActiveBlocksPerMultiprocessor' if nvidia else
                   'hipModuleOccupancyMaxActiveBlocksPerMultiprocessor'"
      - check: through($pointer, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 64, 0))
               == hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 64, 0)
      - call:
          symbol: "'cuLaunchKernel' if nvidia else 'hipModuleLaunchKernel'"
      - do: through($pointer, hipModuleLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, null, [values, values + 8, values + 16], null))
        effect: fill(a, 0x11223344, 32, 4)
      - hipDeviceSynchronize()
      - call: {symbol: prefix + 'ModuleUnload'}
      - through($pointer, hipModuleUnload(m))
    then: []
  calls-what-cuda-has-in-its-runtime:
    requires: [amd]
    given: *named
    steps:
      - call: {symbol: "'hipMalloc'"}
      - let:
          made: through($pointer, hipMalloc(_, 256))
          b: track(device, made, 256)
      - call: {symbol: "'hipStreamCreateWithFlags'"}
      - let:
          s: through($pointer, hipStreamCreateWithFlags(_, hipStreamNonBlocking))
      - check: hipStreamGetFlags(s, _) == hipStreamNonBlocking
      - delay(s, 2)
      - call: {symbol: "'hipMemcpy2DAsync'"}
      - do: through($pointer, hipMemcpy2DAsync(h, 32, b, 64, 20, 4, hipMemcpyDeviceToHost, s))
        effect: copy2d(h, 32, b, 64, 20, 4)
      - call: {symbol: "'hipStreamSynchronize'"}
      - through($pointer, hipStreamSynchronize(s))
      - verify([h, b])
      - call: {symbol: "'hipFree'"}
      - through($pointer, hipFree(made))
      - call: {symbol: "'hipDeviceGetAttribute'"}
      - check: through($pointer, hipDeviceGetAttribute(_, hipDeviceAttributeWarpSize, dev[0]))
               == attribute(hipDeviceAttributeWarpSize)
      - call: {symbol: "'hipGetErrorName'"}
      - check: through($pointer, hipGetErrorName(hipErrorNotReady)) == 'hipErrorNotReady'
    then: []
  calls-the-current-revision:
    summary: HIP 6 changed the struct of hipGetDeviceProperties, and keeps the old function under that name.
    requires: [amd]
    args:
      symbol: "'hipGetDeviceProperties'"
    then:
      - let:
          found: through($pointer, hipGetDeviceProperties(_, dev[0]))
      - check: found.warpSize == attribute(hipDeviceAttributeWarpSize) and contains(found.gcnArchName, arch)
        name: todays-struct
  calls-in-the-legacy-stream:
    summary: The fill waits for a blocking stream, as one in the per-thread default stream would not.
    params:
      flag: {default: 0, legacy: 1}
    where: flag == 1 or not $per_thread
    requires:
      - flag == 0 or $reads_flags
    given:
      a: buffer(device, 256)
      blocking: hipStreamCreate(_)
    args:
      symbol: "'cuMemsetD8Async' if nvidia else 'hipMemsetAsync'"
      flags: flag
    then:
      - delay(blocking, 20)
      - do: hipMemsetAsync(a, 1, 256, blocking)
        effect: fill(a, 1, 256)
      - do: through($pointer, hipMemsetD8Async(a, 2, 128, null)) if nvidia else through($pointer, hipMemsetAsync(a, 2, 128, null))
        effect: fill(a, 2, 128)
  calls-in-the-per-thread-stream:
    summary: The fill goes into the capture of the thread's own stream, where one in the legacy stream would be refused.
    params:
      flag: {default: 0, per-thread: 2}
    where: flag == 2 or $per_thread
    requires: [$reads_flags]
    given:
      a: buffer(device, 256)
    args:
      symbol: "'cuMemsetD8Async' if nvidia else 'hipMemsetAsync'"
      flags: flag
    then:
      - hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal)
      - through($pointer, hipMemsetD8Async(a, 2, 128, null)) if nvidia else through($pointer, hipMemsetAsync_spt(a, 2, 128, null))
      - check: hipGraphGetNodes(hipStreamEndCapture(hipStreamPerThread, _), null, out(0)) == 1

name: no-device
summary: In a process that sees no device, a call is refused with the code for that, and does not crash.
tags: [device, environment]
devices: 0

given:
  text: buffer(pageable, 256)
  refusal: hipErrorNoDevice
  # CUDA's driver library does not start, and then says only that.
  of_driver: hipErrorNotInitialized if nvidia else hipErrorNoDevice
  one: {x: 1, y: 1, z: 1}
  box: {width: 16, height: 4, depth: 4}
  choice: {major: 1}
  bytes: {x: 8, f: hipChannelFormatKindUnsigned}

cases:
  first-call:
    params:
      function: {hipGetDeviceCount: 0, hipSetDevice: 1, hipMalloc: 2}
    isolate: cold
    steps:
      - do: hipGetDeviceCount(_) if function == 0 else hipSetDevice(0) if function == 1 else hipMalloc(_, 256)
        expect: refusal
  every-family:
    summary: One process makes all these calls, since each case here costs a process.
    steps:
      - check:
          - device_count == 0
          - hipRuntimeGetVersion(_) > 0
          - hipGetErrorName(hipErrorOutOfMemory) != hipGetErrorName(hipErrorNoDevice)
      # Devices
      - do: hipInit(0)
        expect: refusal
      - do: hipGetDeviceCount(_)
        expect: refusal
      - do: hipSetDevice(0)
        expect: refusal
      - do: hipGetDevice(_)
        expect: refusal
      - do: hipGetDeviceProperties(_, 0)
        expect: refusal
      - do: hipDeviceGetAttribute(_, hipDeviceAttributeWarpSize, 0)
        expect: refusal
      - do: hipDeviceGetPCIBusId(text, 64, 0)
        expect: refusal
      - do: hipDeviceGetByPCIBusId(_, '0000:01:00.0')
        expect: refusal
      - do: hipChooseDevice(_, choice)
        expect: refusal
      - do: hipGetDeviceFlags(_)
        expect: refusal
      - do: hipSetDeviceFlags(hipDeviceScheduleAuto)
        expect: refusal
      - do: hipDeviceGetLimit(_, hipLimitMallocHeapSize)
        expect: refusal
      - do: hipDeviceSetLimit(hipLimitMallocHeapSize, 8MiB)
        expect: refusal
      - do: hipDeviceGetCacheConfig(_)
        expect: refusal
      - do: hipDeviceSetCacheConfig(hipFuncCachePreferNone)
        expect: refusal
      - do: hipDeviceGetStreamPriorityRange(_, _)
        expect: refusal
      - do: hipDeviceSynchronize()
        expect: refusal
      - do: hipDeviceReset()
        expect: refusal
      - do: hipDeviceCanAccessPeer(_, 0, 1)
        expect: refusal
      - do: hipDeviceEnablePeerAccess(1, 0)
        expect: refusal
      - do: hipDeviceDisablePeerAccess(1)
        expect: refusal
      - do: hipDeviceGetP2PAttribute(_, hipDevP2PAttrAccessSupported, 0, 1)
        expect: refusal
      # Streams, events and graphs
      - do: hipStreamCreate(_)
        expect: refusal
      - do: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
        expect: refusal
      - do: hipStreamCreateWithPriority(_, hipStreamDefault, 0)
        expect: refusal
      - do: hipStreamQuery(null)
        expect: refusal
      - do: hipStreamSynchronize(null)
        expect: refusal
      - do: hipStreamGetFlags(null, _)
        expect: refusal
      - do: hipStreamGetPriority(null, _)
        expect: refusal
      - do: hipStreamIsCapturing(null, _)
        expect: refusal
      - do: hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal)
        expect: refusal
      - do: hipEventCreate(_)
        expect: refusal
      - do: hipEventCreateWithFlags(_, hipEventDisableTiming)
        expect: refusal
      - do: hipGraphCreate(_, 0)
        expect: refusal
      # Memory
      - do: hipMalloc(_, 256)
        expect: refusal
      - do: hipMallocPitch(_, _, 16, 16)
        expect: refusal
      - do: hipMalloc3D(_, box)
        expect: refusal
      - do: hipMallocManaged(_, 256, hipMemAttachGlobal)
        expect: refusal
      - do: hipMallocAsync(_, 256, null)
        expect: refusal
      - do: hipMallocArray(_, bytes, 16, 16, 0)
        expect: refusal
      - do: hipHostMalloc(_, 256, 0)
        expect: refusal
      - do: hipHostRegister(text, 256, 0)
        expect: refusal
      - do: hipHostFree(null)
        expect: refusal
      - do: hipFree(null)
        expect: refusal
      - do: hipMemGetInfo(_, _)
        expect: refusal
      - do: hipDeviceGetDefaultMemPool(_, 0)
        expect: refusal
      - do: hipPointerGetAttributes(_, text)
        expect: refusal
      - do: hipMemcpy(text, text + 128, 64, hipMemcpyHostToHost)
        expect: refusal
      - do: hipMemcpyAsync(text, text + 128, 64, hipMemcpyHostToHost, null)
        expect: refusal
      - do: hipMemset(text, 0, 64)
        expect: refusal
      # Kernels
      - do: hipLaunchKernel(text, one, one, null, 0, null)
        expect: refusal
      - do: hipLaunchCooperativeKernel(text, one, one, null, 0, null)
        expect: refusal
      - do: hipFuncGetAttributes(_, text)
        expect: refusal
      - do: hipFuncSetCacheConfig(text, hipFuncCachePreferNone)
        expect: refusal
      - do: hipOccupancyMaxActiveBlocksPerMultiprocessor(_, text, 64, 0)
        expect: refusal
      # Those that are in CUDA's driver library
      - do: hipDeviceGet(_, 0)
        expect: of_driver
      - do: hipDeviceGetName(text, 64, 0)
        expect: of_driver
      - do: hipDeviceGetUuid(_, 0)
        expect: of_driver
      - do: hipDeviceTotalMem(_, 0)
        expect: of_driver
      - do: hipDeviceComputeCapability(_, _, 0)
        expect: of_driver
      - do: hipDevicePrimaryCtxRetain(_, 0)
        expect: of_driver
      - do: hipModuleLoadData(_, text)
        expect: of_driver
      - do: hipMemAddressReserve(_, 2MiB, 0, null, 0)
        expect: of_driver
    differs: CUDA's driver library does not start without a device, and its calls then say that it is not initialized.

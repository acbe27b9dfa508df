api: hipDeviceGetAttribute
summary: Gives one figure about a device, which must be the one in its properties.
tags: [device]

given:
  p: hipGetDeviceProperties(_, dev[0])

args:
  pi: _
  attr: hipDeviceAttributeWarpSize
  deviceId: dev[0]

then: &checks
  - check: pi == p.warpSize and (pi == 32 or pi == 64)

include:
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  max-threads-per-block:
    args: {attr: hipDeviceAttributeMaxThreadsPerBlock}
    then:
      - check: pi == p.maxThreadsPerBlock and pi > 0
  max-block-dim-x:
    args: {attr: hipDeviceAttributeMaxBlockDimX}
    then:
      - check: pi == p.maxThreadsDim[0] and pi > 0
  max-block-dim-y:
    args: {attr: hipDeviceAttributeMaxBlockDimY}
    then:
      - check: pi == p.maxThreadsDim[1] and pi > 0
  max-block-dim-z:
    args: {attr: hipDeviceAttributeMaxBlockDimZ}
    then:
      - check: pi == p.maxThreadsDim[2] and pi > 0
  max-grid-dim-x:
    args: {attr: hipDeviceAttributeMaxGridDimX}
    then:
      - check: pi == p.maxGridSize[0] and pi > 0
  max-grid-dim-y:
    args: {attr: hipDeviceAttributeMaxGridDimY}
    then:
      - check: pi == p.maxGridSize[1] and pi > 0
  max-grid-dim-z:
    args: {attr: hipDeviceAttributeMaxGridDimZ}
    then:
      - check: pi == p.maxGridSize[2] and pi > 0
  max-threads-per-multi-processor:
    args: {attr: hipDeviceAttributeMaxThreadsPerMultiProcessor}
    then:
      - check: pi == p.maxThreadsPerMultiProcessor and pi > 0
  max-blocks-per-multi-processor:
    args: {attr: hipDeviceAttributeMaxBlocksPerMultiProcessor}
    then:
      - check: pi == p.maxBlocksPerMultiProcessor and pi > 0
  multiprocessor-count:
    args: {attr: hipDeviceAttributeMultiprocessorCount}
    then:
      - check: pi == p.multiProcessorCount and pi > 0
  max-registers-per-block:
    args: {attr: hipDeviceAttributeMaxRegistersPerBlock}
    then:
      - check: pi == p.regsPerBlock and pi > 0
  max-registers-per-multiprocessor:
    args: {attr: hipDeviceAttributeMaxRegistersPerMultiprocessor}
    then:
      - check: pi == p.regsPerMultiprocessor and pi > 0
  max-shared-memory-per-block:
    args: {attr: hipDeviceAttributeMaxSharedMemoryPerBlock}
    then:
      - check: pi == p.sharedMemPerBlock and pi > 0
  shared-mem-per-block-optin:
    args: {attr: hipDeviceAttributeSharedMemPerBlockOptin}
    then:
      - check: pi == p.sharedMemPerBlockOptin
  shared-mem-per-multiprocessor:
    args: {attr: hipDeviceAttributeSharedMemPerMultiprocessor}
    then:
      - check: pi == p.sharedMemPerMultiprocessor
  reserved-shared-mem-per-block:
    args: {attr: hipDeviceAttributeReservedSharedMemPerBlock}
    then:
      - check: pi == p.reservedSharedMemPerBlock
  total-constant-memory:
    args: {attr: hipDeviceAttributeTotalConstantMemory}
    then:
      - check: pi == min(p.totalConstMem, INT_MAX)
  max-pitch:
    args: {attr: hipDeviceAttributeMaxPitch}
    then:
      - check: pi == min(p.memPitch, INT_MAX)
  l2-cache-size:
    args: {attr: hipDeviceAttributeL2CacheSize}
    then:
      - check: pi == p.l2CacheSize
  persisting-l2-cache-max-size:
    args: {attr: hipDeviceAttributePersistingL2CacheMaxSize}
    then:
      - check: pi == p.persistingL2CacheMaxSize
  access-policy-max-window-size:
    args: {attr: hipDeviceAttributeAccessPolicyMaxWindowSize}
    then:
      - check: pi == p.accessPolicyMaxWindowSize
  memory-bus-width:
    args: {attr: hipDeviceAttributeMemoryBusWidth}
    then:
      - check: pi == p.memoryBusWidth
  clock-rate:
    args: {attr: hipDeviceAttributeClockRate}
    then:
      - check: pi == p.clockRate and pi > 0
  memory-clock-rate:
    args: {attr: hipDeviceAttributeMemoryClockRate}
    then:
      - check: pi == p.memoryClockRate
  compute-mode:
    args: {attr: hipDeviceAttributeComputeMode}
    then:
      - check: pi == p.computeMode
  compute-capability-major:
    args: {attr: hipDeviceAttributeComputeCapabilityMajor}
    then:
      - check: pi == p.major and pi > 0
  compute-capability-minor:
    args: {attr: hipDeviceAttributeComputeCapabilityMinor}
    then:
      - check: pi == p.minor
  async-engine-count:
    args: {attr: hipDeviceAttributeAsyncEngineCount}
    then:
      - check: pi == p.asyncEngineCount
  pci-bus-id:
    args: {attr: hipDeviceAttributePciBusId}
    then:
      - check: pi == p.pciBusID
  pci-device-id:
    args: {attr: hipDeviceAttributePciDeviceId}
    then:
      - check: pi == p.pciDeviceID
  pci-domain-id:
    args: {attr: hipDeviceAttributePciDomainID}
    then:
      - check: pi == p.pciDomainID
  multi-gpu-board-group-id:
    args: {attr: hipDeviceAttributeMultiGpuBoardGroupID}
    then:
      - check: pi == p.multiGpuBoardGroupID
  texture-alignment:
    args: {attr: hipDeviceAttributeTextureAlignment}
    then:
      - check: pi == p.textureAlignment
  texture-pitch-alignment:
    args: {attr: hipDeviceAttributeTexturePitchAlignment}
    then:
      - check: pi == p.texturePitchAlignment
  surface-alignment:
    args: {attr: hipDeviceAttributeSurfaceAlignment}
    then:
      - check: pi == p.surfaceAlignment
  max-texture-1d-width:
    args: {attr: hipDeviceAttributeMaxTexture1DWidth}
    then:
      - check: pi == p.maxTexture1D
  max-texture-1d-mipmap:
    args: {attr: hipDeviceAttributeMaxTexture1DMipmap}
    then:
      - check: pi == p.maxTexture1DMipmap
  max-texture-2d-width:
    args: {attr: hipDeviceAttributeMaxTexture2DWidth}
    then:
      - check: pi == p.maxTexture2D[0]
  max-texture-2d-height:
    args: {attr: hipDeviceAttributeMaxTexture2DHeight}
    then:
      - check: pi == p.maxTexture2D[1]
  max-texture-3d-width:
    args: {attr: hipDeviceAttributeMaxTexture3DWidth}
    then:
      - check: pi == p.maxTexture3D[0]
  max-texture-3d-height:
    args: {attr: hipDeviceAttributeMaxTexture3DHeight}
    then:
      - check: pi == p.maxTexture3D[1]
  max-texture-3d-depth:
    args: {attr: hipDeviceAttributeMaxTexture3DDepth}
    then:
      - check: pi == p.maxTexture3D[2]
  max-texture-cubemap:
    args: {attr: hipDeviceAttributeMaxTextureCubemap}
    then:
      - check: pi == p.maxTextureCubemap
  max-surface-1d:
    args: {attr: hipDeviceAttributeMaxSurface1D}
    then:
      - check: pi == p.maxSurface1D
  memory-pool-supported-handle-types:
    args: {attr: hipDeviceAttributeMemoryPoolSupportedHandleTypes}
    then:
      - check: pi == p.memoryPoolSupportedHandleTypes
  can-map-host-memory:
    args: {attr: hipDeviceAttributeCanMapHostMemory}
    then:
      - check: pi == p.canMapHostMemory and (pi == 0 or pi == 1)
  can-use-host-pointer-for-registered-mem:
    args: {attr: hipDeviceAttributeCanUseHostPointerForRegisteredMem}
    then:
      - check: pi == p.canUseHostPointerForRegisteredMem and (pi == 0 or pi == 1)
  compute-preemption-supported:
    args: {attr: hipDeviceAttributeComputePreemptionSupported}
    then:
      - check: pi == p.computePreemptionSupported and (pi == 0 or pi == 1)
  concurrent-kernels:
    args: {attr: hipDeviceAttributeConcurrentKernels}
    then:
      - check: pi == p.concurrentKernels and (pi == 0 or pi == 1)
  concurrent-managed-access:
    args: {attr: hipDeviceAttributeConcurrentManagedAccess}
    then:
      - check: pi == p.concurrentManagedAccess and (pi == 0 or pi == 1)
  cooperative-launch:
    args: {attr: hipDeviceAttributeCooperativeLaunch}
    then:
      - check: pi == p.cooperativeLaunch and (pi == 0 or pi == 1)
  direct-managed-mem-access-from-host:
    args: {attr: hipDeviceAttributeDirectManagedMemAccessFromHost}
    then:
      - check: pi == p.directManagedMemAccessFromHost and (pi == 0 or pi == 1)
  ecc-enabled:
    args: {attr: hipDeviceAttributeEccEnabled}
    then:
      - check: pi == p.ECCEnabled and (pi == 0 or pi == 1)
  global-l1-cache-supported:
    args: {attr: hipDeviceAttributeGlobalL1CacheSupported}
    then:
      - check: pi == p.globalL1CacheSupported and (pi == 0 or pi == 1)
  local-l1-cache-supported:
    args: {attr: hipDeviceAttributeLocalL1CacheSupported}
    then:
      - check: pi == p.localL1CacheSupported and (pi == 0 or pi == 1)
  host-native-atomic-supported:
    args: {attr: hipDeviceAttributeHostNativeAtomicSupported}
    then:
      - check: pi == p.hostNativeAtomicSupported and (pi == 0 or pi == 1)
  host-register-supported:
    args: {attr: hipDeviceAttributeHostRegisterSupported}
    then:
      - check: pi == p.hostRegisterSupported and (pi == 0 or pi == 1)
  integrated:
    args: {attr: hipDeviceAttributeIntegrated}
    then:
      - check: pi == p.integrated and (pi == 0 or pi == 1)
  is-multi-gpu-board:
    args: {attr: hipDeviceAttributeIsMultiGpuBoard}
    then:
      - check: pi == p.isMultiGpuBoard and (pi == 0 or pi == 1)
  managed-memory:
    args: {attr: hipDeviceAttributeManagedMemory}
    then:
      - check: pi == p.managedMemory and (pi == 0 or pi == 1)
  memory-pools-supported:
    args: {attr: hipDeviceAttributeMemoryPoolsSupported}
    then:
      - check: pi == p.memoryPoolsSupported and (pi == 0 or pi == 1)
  pageable-memory-access:
    args: {attr: hipDeviceAttributePageableMemoryAccess}
    then:
      - check: pi == p.pageableMemoryAccess and (pi == 0 or pi == 1)
  pageable-memory-access-uses-host-page-tables:
    args: {attr: hipDeviceAttributePageableMemoryAccessUsesHostPageTables}
    then:
      - check: pi == p.pageableMemoryAccessUsesHostPageTables and (pi == 0 or pi == 1)
  stream-priorities-supported:
    args: {attr: hipDeviceAttributeStreamPrioritiesSupported}
    then:
      - check: pi == p.streamPrioritiesSupported and (pi == 0 or pi == 1)
  unified-addressing:
    args: {attr: hipDeviceAttributeUnifiedAddressing}
    then:
      - check: pi == p.unifiedAddressing and (pi == 0 or pi == 1)
        name: agrees-with-property
    bugs:
      - id: amd-unified-addressing-disagrees
        when: not attribute(hipDeviceAttributeDirectManagedMemAccessFromHost)
  of-another-device:
    devices: 2
    args:
      attr: hipDeviceAttributePciBusId
      deviceId: dev[1]
    then:
      - check: pi == hipGetDeviceProperties(_, dev[1]).pciBusID
  addressing-is-unified:
    summary: It is on every device of a 64-bit process.
    args: {attr: hipDeviceAttributeUnifiedAddressing}
    then:
      - check: pi == 1
  pools-can-be-shared:
    requires:
      - attribute(hipDeviceAttributeMemoryPoolsSupported) == 1
    args: {attr: hipDeviceAttributeMemoryPoolSupportedHandleTypes}
    then:
      - check: pi & hipMemHandleTypePosixFileDescriptor != 0
  device-overlap:
    args: {attr: hipDeviceAttributeDeviceOverlap}
    then:
      - check: pi == min(p.asyncEngineCount, 1)
  max-shared-memory-per-multiprocessor:
    args: {attr: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor}
    then:
      - check: pi == (p.sharedMemPerMultiprocessor if nvidia else p.maxSharedMemoryPerMultiProcessor)
  yes-or-no:
    params:
      which:
        virtual-memory: hipDeviceAttributeVirtualMemoryManagementSupported
        wait-value: hipDeviceAttributeCanUseStreamWaitValue
        images: hipDeviceAttributeImageSupport
        fine-grain: hipDeviceAttributeFineGrainSupport
    args: {attr: which}
    then:
      - check: pi == 0 or pi == 1
  only-amd-has:
    requires: [amd]
    given:
      figures:
        - [hipDeviceAttributeTotalGlobalMem, "min(p.totalGlobalMem, INT_MAX)"]
        - [hipDeviceAttributeKernelExecTimeout, p.kernelExecTimeoutEnabled]
        - [hipDeviceAttributeMaxTexture1DLinear, p.maxTexture1DLinear]
        - [hipDeviceAttributeCooperativeMultiDeviceLaunch, p.cooperativeMultiDeviceLaunch]
        - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc, p.cooperativeMultiDeviceUnmatchedFunc]
        - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim, p.cooperativeMultiDeviceUnmatchedGridDim]
        - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim, p.cooperativeMultiDeviceUnmatchedBlockDim]
        - [hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem, p.cooperativeMultiDeviceUnmatchedSharedMem]
        - [hipDeviceAttributeAsicRevision, p.asicRevision]
        - [hipDeviceAttributeIsLargeBar, p.isLargeBar]
    steps:
      - for: {i: len(figures)}
        steps:
          - call:
              attr: figures[i][0]
          - check: pi == figures[i][1]
    then: []
  each-device-from-each:
    summary: These are the figures in which one machine's devices may differ.
    devices: all
    steps:
      - for: {pair: len(dev) * len(dev)}
        steps:
          - hipSetDevice(dev[pair / len(dev)])
          - let:
              asked: dev[pair % len(dev)]
              its: hipGetDeviceProperties(_, asked)
              figures:
                - [hipDeviceAttributePciBusId, its.pciBusID]
                - [hipDeviceAttributePciDeviceId, its.pciDeviceID]
                - [hipDeviceAttributePciDomainID, its.pciDomainID]
                - [hipDeviceAttributeMultiprocessorCount, its.multiProcessorCount]
                - [hipDeviceAttributeL2CacheSize, its.l2CacheSize]
                - [hipDeviceAttributeMemoryBusWidth, its.memoryBusWidth]
                - [hipDeviceAttributeComputeCapabilityMajor, its.major]
                - [hipDeviceAttributeComputeCapabilityMinor, its.minor]
                - [hipDeviceAttributeWarpSize, its.warpSize]
                - [hipDeviceAttributeMaxThreadsPerBlock, its.maxThreadsPerBlock]
                - [hipDeviceAttributeMaxSharedMemoryPerBlock, its.sharedMemPerBlock]
          - for: {i: len(figures)}
            steps:
              - call:
                  attr: figures[i][0]
                  deviceId: asked
              - check: pi == figures[i][1]
    then: []

negative:
  null-output:
    args: {pi: null}
    expect: hipErrorInvalidValue
  no-such-attribute:
    params:
      number: {negative: -1, unassigned: 5000, most: INT_MAX}
    args: {attr: number}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pi)
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {deviceId: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(pi)

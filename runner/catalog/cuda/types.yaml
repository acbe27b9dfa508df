# What HIP's types are on NVIDIA. `docs/developing/runtimes.md` explains the notation.

# The first name is the usual one. Any others are its twins, which some calls take in its place.
names:
  hipArray_t: cudaArray_t cudaArray_const_t CUarray
  hipCtx_t: CUcontext
  hipDevResourceDesc_t: {13.1: cudaDevResourceDesc_t}
  hipEvent_t: cudaEvent_t
  hipExecutionCtx_t: {13.1: cudaExecutionContext_t}
  hipExternalMemory_t: cudaExternalMemory_t
  hipExternalSemaphore_t: cudaExternalSemaphore_t
  hipFunction_t: CUfunction
  hipGraphExec_t: cudaGraphExec_t
  hipGraphNode_t: cudaGraphNode_t
  hipGraph_t: cudaGraph_t
  hipGraphicsResource_t: cudaGraphicsResource_t
  hipKernel_t: CUkernel
  hipLibrary_t: CUlibrary
  hipLinkState_t: CUlinkState
  hipMemGenericAllocationHandle_t: CUmemGenericAllocationHandle
  hipMemPool_t: cudaMemPool_t
  hipMipmappedArray_t: cudaMipmappedArray_t cudaMipmappedArray_const_t CUmipmappedArray
  hipModule_t: CUmodule
  hipStream_t: cudaStream_t
  hipSurfaceObject_t: cudaSurfaceObject_t
  hipTextureObject_t: cudaTextureObject_t
  hipUserObject_t: cudaUserObject_t
  hiprtcLinkState: CUlinkState
  hiprtcProgram: nvrtcProgram
  hipHostFn_t: cudaHostFn_t
  hipStreamCallback_t: cudaStreamCallback_t

  HIPaddress_mode: CUaddress_mode
  HIPfilter_mode: CUfilter_mode
  HIPresourceViewFormat: CUresourceViewFormat
  HIPresourcetype: CUresourcetype
  hipAccessProperty: cudaAccessProperty CUaccessProperty
  hipArraySparseSubresourceType: CUarraySparseSubresourceType
  hipArray_Format: CUarray_format
  hipChannelFormatKind: cudaChannelFormatKind
  hipClusterSchedulingPolicy: cudaClusterSchedulingPolicy CUclusterSchedulingPolicy
  hipComputeMode: cudaComputeMode
  hipDevResourceType: {13.1: cudaDevResourceType}
  hipDevSmResourceGroup_flags: {13.1: cudaDevSmResourceGroup_flags}
  hipDevSmResourceSplitByCount_flags: {13.1: cudaDevSmResourceSplitByCount_flags}
  hipDevWorkqueueConfigScope: {13.1: cudaDevWorkqueueConfigScope}
  hipDeviceAttribute_t: cudaDeviceAttr CUdevice_attribute
  hipDeviceP2PAttr: cudaDeviceP2PAttr
  hipDriverEntryPointQueryResult: cudaDriverEntryPointQueryResult
  hipDriverProcAddressQueryResult: CUdriverProcAddressQueryResult
  hipError_t: cudaError_t CUresult
  hipExternalMemoryHandleType: cudaExternalMemoryHandleType
  hipExternalSemaphoreHandleType: cudaExternalSemaphoreHandleType
  hipFlushGPUDirectRDMAWritesOptions: cudaFlushGPUDirectRDMAWritesOptions
  hipFuncAttribute: cudaFuncAttribute
  hipFuncCache_t: cudaFuncCache CUfunc_cache
  hipFunction_attribute: CUfunction_attribute
  hipGPUDirectRDMAWritesOrdering: cudaGPUDirectRDMAWritesOrdering
  hipGraphDebugDotFlags: cudaGraphDebugDotFlags
  hipGraphDependencyType: {12.3: cudaGraphDependencyType}
  hipGraphExecUpdateResult: cudaGraphExecUpdateResult
  hipGraphInstantiateFlags: cudaGraphInstantiateFlags
  hipGraphInstantiateResult: cudaGraphInstantiateResult
  hipGraphMemAttributeType: cudaGraphMemAttributeType
  hipGraphNodeType: cudaGraphNodeType
  hipGLDeviceList: cudaGLDeviceList
  hipGraphicsRegisterFlags: cudaGraphicsRegisterFlags
  hipJitCacheMode: CUjit_cacheMode
  hipJitFallback: CUjit_fallback
  hipJitInputType: CUjitInputType
  hipJitOption: CUjit_option
  hipLaunchAttributeID: cudaLaunchAttributeID CUlaunchAttributeID
  hipLaunchMemSyncDomain: cudaLaunchMemSyncDomain CUlaunchMemSyncDomain
  hipLibraryOption: CUlibraryOption
  hipLimit_t: cudaLimit
  hipMemAccessFlags: cudaMemAccessFlags CUmemAccess_flags
  hipMemAllocationGranularity_flags: CUmemAllocationGranularity_flags
  hipMemAllocationHandleType: cudaMemAllocationHandleType CUmemAllocationHandleType
  hipMemAllocationType: cudaMemAllocationType CUmemAllocationType
  hipMemHandleType: CUmemHandleType
  hipMemLocationType: cudaMemLocationType CUmemLocationType
  hipMemOperationType: CUmemOperationType
  hipMemPoolAttr: cudaMemPoolAttr
  hipMemRangeAttribute: cudaMemRangeAttribute
  hipMemRangeFlags: {12.8: CUmemRangeFlags}
  hipMemRangeHandleType: CUmemRangeHandleType
  hipMemcpy3DOperandType: {12.8: cudaMemcpy3DOperandType}
  hipMemcpyFlags: {12.8: cudaMemcpyFlags}
  hipMemcpyKind: cudaMemcpyKind
  hipMemcpySrcAccessOrder: {12.8: cudaMemcpySrcAccessOrder}
  hipMemoryAdvise: cudaMemoryAdvise
  hipMemoryType: CUmemorytype
  hipPointer_attribute: CUpointer_attribute
  hipResourceType: cudaResourceType CUresourcetype
  hipResourceViewFormat: cudaResourceViewFormat
  hipSharedMemConfig: cudaSharedMemConfig CUsharedconfig
  hipStreamBatchMemOpType: CUstreamBatchMemOpType
  hipStreamCaptureMode: cudaStreamCaptureMode
  hipStreamCaptureStatus: cudaStreamCaptureStatus CUstreamCaptureStatus
  hipStreamUpdateCaptureDependenciesFlags: cudaStreamUpdateCaptureDependenciesFlags
  hipSurfaceBoundaryMode: cudaSurfaceBoundaryMode
  hipSynchronizationPolicy: cudaSynchronizationPolicy CUsynchronizationPolicy
  hipTextureAddressMode: cudaTextureAddressMode CUaddress_mode
  hipTextureFilterMode: cudaTextureFilterMode CUfilter_mode
  hipTextureReadMode: cudaTextureReadMode
  hipUserObjectFlags: cudaUserObjectFlags
  hipUserObjectRetainFlags: cudaUserObjectRetainFlags
  hiprtcResult: nvrtcResult

  HIP_ARRAY3D_DESCRIPTOR: CUDA_ARRAY3D_DESCRIPTOR
  HIP_ARRAY_DESCRIPTOR: CUDA_ARRAY_DESCRIPTOR
  HIP_LAUNCH_CONFIG: CUlaunchConfig
  HIP_MEMCPY3D: CUDA_MEMCPY3D
  HIP_RESOURCE_DESC: CUDA_RESOURCE_DESC
  HIP_RESOURCE_VIEW_DESC: CUDA_RESOURCE_VIEW_DESC
  HIP_TEXTURE_DESC: CUDA_TEXTURE_DESC
  dim3: dim3
  hipAccessPolicyWindow: cudaAccessPolicyWindow
  hipArrayMapInfo: CUarrayMapInfo
  hipArrayMemoryRequirements: cudaArrayMemoryRequirements
  hipBatchMemOpNodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS
  hipChannelFormatDesc: cudaChannelFormatDesc
  hipChildGraphNodeParams: {12.2: cudaChildGraphNodeParams}
  hipDevResource: {13.1: cudaDevResource}
  hipDevSmResource: {13.1: cudaDevSmResource}
  hipDevSmResourceGroupParams: {13.1: cudaDevSmResourceGroupParams}
  hipDevWorkqueueConfigResource: {13.1: cudaDevWorkqueueConfigResource}
  hipDevWorkqueueResource: {13.1: cudaDevWorkqueueResource}
  hipDeviceProp_t: cudaDeviceProp
  hipEventRecordNodeParams: {12.2: cudaEventRecordNodeParams}
  hipEventWaitNodeParams: {12.2: cudaEventWaitNodeParams}
  hipExtent: cudaExtent
  hipExternalMemoryBufferDesc: cudaExternalMemoryBufferDesc
  hipExternalMemoryHandleDesc: cudaExternalMemoryHandleDesc
  hipExternalMemoryMipmappedArrayDesc: cudaExternalMemoryMipmappedArrayDesc
  hipExternalSemaphoreHandleDesc: cudaExternalSemaphoreHandleDesc
  hipExternalSemaphoreSignalNodeParams: cudaExternalSemaphoreSignalNodeParams
  hipExternalSemaphoreSignalParams: cudaExternalSemaphoreSignalParams
  hipExternalSemaphoreWaitNodeParams: cudaExternalSemaphoreWaitNodeParams
  hipExternalSemaphoreWaitParams: cudaExternalSemaphoreWaitParams
  hipFuncAttributes: cudaFuncAttributes
  hipFunctionLaunchParams: CUDA_LAUNCH_PARAMS
  hipGraphEdgeData: {12.3: cudaGraphEdgeData}
  hipGraphInstantiateParams: cudaGraphInstantiateParams
  hipGraphNodeParams: {12.2: cudaGraphNodeParams}
  hipHostNodeParams: cudaHostNodeParams
  hipIpcEventHandle_t: cudaIpcEventHandle_t
  hipIpcMemHandle_t: cudaIpcMemHandle_t
  hipKernelNodeParams: cudaKernelNodeParams
  hipLaunchAttribute: cudaLaunchAttribute CUlaunchAttribute
  hipLaunchAttributeValue: cudaLaunchAttributeValue
  hipLaunchConfig_t: cudaLaunchConfig_t
  hipLaunchMemSyncDomainMap: cudaLaunchMemSyncDomainMap
  hipLaunchParams: {12.0: cudaLaunchParams, 13.0: null}
  hipMemAccessDesc: cudaMemAccessDesc CUmemAccessDesc
  hipMemAllocNodeParams: cudaMemAllocNodeParams
  hipMemAllocationProp: CUmemAllocationProp
  hipMemFabricHandle_t: {12.3: CUmemFabricHandle}
  hipMemFreeNodeParams: {12.2: cudaMemFreeNodeParams}
  hipMemLocation: cudaMemLocation CUmemLocation
  hipMemPoolProps: cudaMemPoolProps
  hipMemPoolPtrExportData: cudaMemPoolPtrExportData
  hipMemcpy3DBatchOp: {12.8: cudaMemcpy3DBatchOp}
  hipMemcpy3DOperand: {12.8: cudaMemcpy3DOperand}
  hipMemcpy3DParms: cudaMemcpy3DParms
  hipMemcpy3DPeerParms: cudaMemcpy3DPeerParms
  hipMemcpyAttributes: {12.8: cudaMemcpyAttributes}
  hipMemcpyNodeParams: {12.2: cudaMemcpyNodeParams}
  hipMemsetParams: cudaMemsetParams CUDA_MEMSET_NODE_PARAMS
  hipOffset3D: {12.8: cudaOffset3D}
  hipPitchedPtr: cudaPitchedPtr
  hipPointerAttribute_t: cudaPointerAttributes
  hipPos: cudaPos
  hipResourceDesc: cudaResourceDesc
  hipResourceViewDesc: cudaResourceViewDesc
  hipStreamBatchMemOpParams: CUstreamBatchMemOpParams
  hipTextureDesc: cudaTextureDesc
  hipUUID: CUuuid
  hip_Memcpy2D: CUDA_MEMCPY2D

# Structs that are pointers to something opaque on NVIDIA.
opaque:
  textureReference: CUtexref

# Enums that HIP's NVIDIA header converts with a switch. `members` stands in for the constants' own counterparts.
numberings:
  hipMemoryAdvise: {otherwise: -1}
  hipMemRangeAttribute: {otherwise: -1}
  hipMemoryType:
    members:
      hipMemoryTypeHost: CU_MEMORYTYPE_HOST
      hipMemoryTypeDevice: CU_MEMORYTYPE_DEVICE
      hipMemoryTypeArray: CU_MEMORYTYPE_ARRAY = 3
      hipMemoryTypeUnified: CU_MEMORYTYPE_UNIFIED = 4
    otherwise: 4

# Where a struct differs from HIP's. A field that is not listed has the same name and offset.
layouts:
  HIP_MEMCPY3D:
    size: 200
    fields:
      srcPitch: 72
      srcHeight: 80
      dstXInBytes: 88
      dstY: 96
      dstZ: 104
      dstLOD: 112
      dstMemoryType: 120
      dstHost: 128
      dstDevice: 136
      dstArray: 144
      dstPitch: 160
      dstHeight: 168
      WidthInBytes: 176
      Height: 184
      Depth: 192
  hipAccessPolicyWindow:
    fields:
      hitProp: 20
      hitRatio: 16
      missProp: 24
      num_bytes: 8
  hipArrayMapInfo:
    size: 96
    fields:
      subresourceType: 16
      subresource: 24
      memOperationType: 56
      memHandleType: 60
      memHandle: 64
      offset: 72
      deviceBitMask: 80
      flags: 84
      reserved: 88
  hipArrayMapInfo.resource:
    size: 8
    fields:
      mipmap: null
  hipArrayMemoryRequirements:
    size: 32
    fields:
      alignment: 8
      size: 0
  hipChildGraphNodeParams:
    size: {12.0: 8, 12.9: 16}
  hipDeviceProp_t:
    size: {12.0: 1032, 13.0: 1008}
    fields:
      clockRate: {12.0: 348, 13.0: null}
      deviceOverlap: {12.0: 384, 13.0: null}
      multiProcessorCount: {12.0: 388, 13.0: 384}
      kernelExecTimeoutEnabled: {12.0: 392, 13.0: null}
      integrated: {12.0: 396, 13.0: 388}
      canMapHostMemory: {12.0: 400, 13.0: 392}
      computeMode: {12.0: 404, 13.0: null}
      maxTexture1D: {12.0: 408, 13.0: 396}
      maxTexture1DMipmap: {12.0: 412, 13.0: 400}
      maxTexture1DLinear: {12.0: 416, 13.0: null}
      maxTexture2D: {12.0: 420, 13.0: 404}
      maxTexture2DMipmap: {12.0: 428, 13.0: 412}
      maxTexture2DLinear: {12.0: 436, 13.0: 420}
      maxTexture2DGather: {12.0: 448, 13.0: 432}
      maxTexture3D: {12.0: 456, 13.0: 440}
      maxTexture3DAlt: {12.0: 468, 13.0: 452}
      maxTextureCubemap: {12.0: 480, 13.0: 464}
      maxTexture1DLayered: {12.0: 484, 13.0: 468}
      maxTexture2DLayered: {12.0: 492, 13.0: 476}
      maxTextureCubemapLayered: {12.0: 504, 13.0: 488}
      maxSurface1D: {12.0: 512, 13.0: 496}
      maxSurface2D: {12.0: 516, 13.0: 500}
      maxSurface3D: {12.0: 524, 13.0: 508}
      maxSurface1DLayered: {12.0: 536, 13.0: 520}
      maxSurface2DLayered: {12.0: 544, 13.0: 528}
      maxSurfaceCubemap: {12.0: 556, 13.0: 540}
      maxSurfaceCubemapLayered: {12.0: 560, 13.0: 544}
      surfaceAlignment: {12.0: 568, 13.0: 552}
      concurrentKernels: {12.0: 576, 13.0: 560}
      ECCEnabled: {12.0: 580, 13.0: 564}
      pciBusID: {12.0: 584, 13.0: 568}
      pciDeviceID: {12.0: 588, 13.0: 572}
      pciDomainID: {12.0: 592, 13.0: 576}
      tccDriver: {12.0: 596, 13.0: 580}
      asyncEngineCount: {12.0: 600, 13.0: 584}
      unifiedAddressing: {12.0: 604, 13.0: 588}
      memoryClockRate: {12.0: 608, 13.0: null}
      memoryBusWidth: {12.0: 612, 13.0: 592}
      l2CacheSize: {12.0: 616, 13.0: 596}
      persistingL2CacheMaxSize: {12.0: 620, 13.0: 600}
      maxThreadsPerMultiProcessor: {12.0: 624, 13.0: 604}
      streamPrioritiesSupported: {12.0: 628, 13.0: 608}
      globalL1CacheSupported: {12.0: 632, 13.0: 612}
      localL1CacheSupported: {12.0: 636, 13.0: 616}
      sharedMemPerMultiprocessor: {12.0: 640, 13.0: 624}
      regsPerMultiprocessor: {12.0: 648, 13.0: 632}
      managedMemory: {12.0: 652, 13.0: 636}
      isMultiGpuBoard: {12.0: 656, 13.0: 640}
      multiGpuBoardGroupID: {12.0: 660, 13.0: 644}
      hostNativeAtomicSupported: {12.0: 664, 13.0: 648}
      singleToDoublePrecisionPerfRatio: {12.0: 668, 13.0: null}
      pageableMemoryAccess: {12.0: 672, 13.0: 652}
      concurrentManagedAccess: {12.0: 676, 13.0: 656}
      computePreemptionSupported: {12.0: 680, 13.0: 660}
      canUseHostPointerForRegisteredMem: {12.0: 684, 13.0: 664}
      cooperativeLaunch: {12.0: 688, 13.0: 668}
      cooperativeMultiDeviceLaunch: {12.0: 692, 13.0: null}
      sharedMemPerBlockOptin: {12.0: 696, 13.0: 672}
      pageableMemoryAccessUsesHostPageTables: {12.0: 704, 13.0: 680}
      directManagedMemAccessFromHost: {12.0: 708, 13.0: 684}
      maxBlocksPerMultiProcessor: {12.0: 712, 13.0: 688}
      accessPolicyMaxWindowSize: {12.0: 716, 13.0: 692}
      reservedSharedMemPerBlock: {12.0: 720, 13.0: 696}
      hostRegisterSupported: {12.0: 728, 13.0: 704}
      sparseHipArraySupported: {12.0: sparseCudaArraySupported, 13.0: sparseCudaArraySupported at 708}
      hostRegisterReadOnlySupported: {12.0: 736, 13.0: 712}
      timelineSemaphoreInteropSupported: {12.0: 740, 13.0: 716}
      memoryPoolsSupported: {12.0: 744, 13.0: 720}
      gpuDirectRDMASupported: {12.0: 748, 13.0: 724}
      gpuDirectRDMAFlushWritesOptions: {12.0: 752, 13.0: 728}
      gpuDirectRDMAWritesOrdering: {12.0: 756, 13.0: 732}
      memoryPoolSupportedHandleTypes: {12.0: 760, 13.0: 736}
      deferredMappingHipArraySupported: {12.0: deferredMappingCudaArraySupported, 13.0: deferredMappingCudaArraySupported at 740}
      ipcEventSupported: {12.0: 768, 13.0: 744}
      clusterLaunch: {12.0: 772, 13.0: 748}
      unifiedFunctionPointers: {12.0: 776, 13.0: 752}
      reserved: null
      hipReserved: null
      gcnArchName: null
      maxSharedMemoryPerMultiProcessor: null
      clockInstructionRate: null
      arch: null
      hdpMemFlushCntl: null
      hdpRegFlushCntl: null
      cooperativeMultiDeviceUnmatchedFunc: null
      cooperativeMultiDeviceUnmatchedGridDim: null
      cooperativeMultiDeviceUnmatchedBlockDim: null
      cooperativeMultiDeviceUnmatchedSharedMem: null
      isLargeBar: null
      asicRevision: null
  hipExternalMemoryBufferDesc:
    size: {12.0: 24, 13.0: 88}
    fields:
      reserved: {13.0: 20}
  hipExternalMemoryHandleDesc:
    size: {12.0: 40, 13.0: 104}
    fields:
      reserved: {13.0: 36}
  hipExternalMemoryMipmappedArrayDesc:
    size: {12.0: 64, 13.0: 128}
  hipExternalSemaphoreHandleDesc:
    size: {12.0: 32, 13.0: 96}
    fields:
      reserved: {13.0: 28}
  hipExternalSemaphoreHandleDesc.handle:
    fields:
      NvSciSyncObj: nvSciSyncObj
  hipFuncAttributes:
    size: 144
    fields:
      binaryVersion: 36
      cacheModeCA: 40
      maxDynamicSharedSizeBytes: 44
      maxThreadsPerBlock: 24
      numRegs: 28
      preferredShmemCarveout: 48
      ptxVersion: 32
      sharedSizeBytes: 0
  hipGraphEdgeData:
    fields:
      reserved: 3
      to_port: 1
      type: 2
  hipGraphInstantiateParams:
    fields:
      errNode_out: 16
      flags: 0
      result_out: 24
      uploadStream: 8
  hipGraphNodeParams:
    selected_by: {kernel: hipGraphNodeTypeKernel, memset: hipGraphNodeTypeMemset}
  hipKernelNodeParams:
    size: 56
    fields:
      blockDim: 20
      extra: 48
      func: 0
      gridDim: 8
      kernelParams: 40
      sharedMemBytes: 32
  hipLaunchAttribute:
    fields:
      value: val
  hipLaunchAttributeValue:
    selected_by: {accessPolicyWindow: hipLaunchAttributeAccessPolicyWindow}
    fields:
      dynDataPrefetch: null
  hipMemAllocationProp:
    fields:
      requestedHandleType: requestedHandleTypes
  hipMemPoolProps:
    fields:
      maxSize: {12.2: 24}
  hipMemsetParams:
    size: 40
    fields:
      elementSize: 20
      height: 32
      pitch: 8
      value: 16
      width: 24
  hipPointerAttribute_t:
    size: {12.0: 24, 13.0: 88}
    verbatim: [type] # a cudaMemoryType, which has HIP's numbers
    fields:
      isManaged: null
      allocationFlags: null
  hipResourceDesc:
    size: {12.0: 64, 13.0: 144}
  hipResourceViewDesc:
    size: {12.0: 48, 13.0: 112}
  hipTextureDesc:
    size: 72

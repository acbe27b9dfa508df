# What each HIP function is on NVIDIA. `docs/developing/runtimes.md` explains the notation.
counterparts:
  hipCreateChannelDesc: cudaCreateChannelDesc
  hipInit: cuInit
  hipDriverGetVersion: cudaDriverGetVersion
  hipRuntimeGetVersion: cudaRuntimeGetVersion
  hipDeviceGet: cuDeviceGet
  hipDeviceComputeCapability: cuDeviceComputeCapability
  hipDeviceGetName: cuDeviceGetName
  hipDeviceGetUuid: {12.0: cuDeviceGetUuid, 13.0: cuDeviceGetUuid_v2}
  hipDeviceGetP2PAttribute: cudaDeviceGetP2PAttribute
  hipDeviceGetPCIBusId: cudaDeviceGetPCIBusId
  hipDeviceGetByPCIBusId: cudaDeviceGetByPCIBusId
  hipDeviceTotalMem: cuDeviceTotalMem_v2
  hipDeviceSynchronize: cudaDeviceSynchronize
  hipDeviceReset: cudaDeviceReset
  hipSetDevice: cudaSetDevice
  hipSetValidDevices: cudaSetValidDevices
  hipGetDevice: cudaGetDevice
  hipGetDeviceCount: cudaGetDeviceCount
  hipDeviceGetAttribute: cudaDeviceGetAttribute; cuDeviceGetAttribute
  hipDeviceGetDefaultMemPool: cudaDeviceGetDefaultMemPool
  hipDeviceSetMemPool: cudaDeviceSetMemPool
  hipDeviceGetMemPool: cudaDeviceGetMemPool
  hipGetDeviceProperties: {12.0: cudaGetDeviceProperties_v2, 13.0: cudaGetDeviceProperties}
  hipDeviceGetTexture1DLinearMaxWidth: cudaDeviceGetTexture1DLinearMaxWidth
  hipDeviceSetCacheConfig: cudaDeviceSetCacheConfig
  hipDeviceGetCacheConfig: cudaDeviceGetCacheConfig
  hipDeviceGetLimit: cudaDeviceGetLimit
  hipDeviceSetLimit: cudaDeviceSetLimit
  hipDeviceGetSharedMemConfig: cudaDeviceGetSharedMemConfig
  hipGetDeviceFlags: cudaGetDeviceFlags
  hipDeviceSetSharedMemConfig: cudaDeviceSetSharedMemConfig
  hipSetDeviceFlags: cudaSetDeviceFlags
  hipChooseDevice: cudaChooseDevice
  hipIpcGetMemHandle: cudaIpcGetMemHandle
  hipIpcOpenMemHandle: cudaIpcOpenMemHandle
  hipIpcCloseMemHandle: cudaIpcCloseMemHandle
  hipIpcGetEventHandle: cudaIpcGetEventHandle
  hipIpcOpenEventHandle: cudaIpcOpenEventHandle
  hipFuncSetAttribute: cudaFuncSetAttribute
  hipKernelSetAttribute: cuKernelSetAttribute
  hipKernelGetFunction: cuKernelGetFunction
  hipFuncSetCacheConfig: cudaFuncSetCacheConfig
  hipFuncSetSharedMemConfig: cudaFuncSetSharedMemConfig
  hipGetLastError: cudaGetLastError
  hipPeekAtLastError: cudaPeekAtLastError
  hipGetErrorName: cudaGetErrorName
  hipGetErrorString: cudaGetErrorString
  hipDrvGetErrorName: cuGetErrorName
  hipDrvGetErrorString: cuGetErrorString
  hipStreamCreate: cudaStreamCreate
  hipStreamCreateWithFlags: cudaStreamCreateWithFlags
  hipStreamCreateWithPriority: cudaStreamCreateWithPriority
  hipDeviceGetStreamPriorityRange: cudaDeviceGetStreamPriorityRange
  hipStreamDestroy: cudaStreamDestroy
  hipStreamQuery: cudaStreamQuery
  hipStreamSynchronize: cudaStreamSynchronize
  hipStreamWaitEvent: cudaStreamWaitEvent
  hipStreamGetFlags: cudaStreamGetFlags
  hipStreamGetId: cudaStreamGetId
  hipStreamGetPriority: cudaStreamGetPriority
  hipStreamGetDevice: >-
    cuStreamGetCtx(stream, &context); cuCtxPushCurrent_v2(context);
    cuCtxGetDevice(device); cuCtxPopCurrent_v2(&context)
  hipStreamAddCallback: cudaStreamAddCallback
  hipStreamSetAttribute: cudaStreamSetAttribute
  hipStreamGetAttribute: cudaStreamGetAttribute
  hipStreamCopyAttributes: cudaStreamCopyAttributes
  hipStreamWaitValue32: cuStreamWaitValue32_v2(stream, ptr, value, flags)
  hipStreamWaitValue64: cuStreamWaitValue64_v2(stream, ptr, value, flags)
  hipStreamWriteValue32: cuStreamWriteValue32_v2
  hipStreamWriteValue64: cuStreamWriteValue64_v2
  hipStreamBatchMemOp: cuStreamBatchMemOp_v2
  hipGraphAddBatchMemOpNode: cuGraphAddBatchMemOpNode
  hipGraphBatchMemOpNodeGetParams: cuGraphBatchMemOpNodeGetParams
  hipGraphBatchMemOpNodeSetParams: cuGraphBatchMemOpNodeSetParams
  hipGraphExecBatchMemOpNodeSetParams: cuGraphExecBatchMemOpNodeSetParams
  hipEventCreateWithFlags: cudaEventCreateWithFlags
  hipEventCreate: cudaEventCreate
  hipEventRecordWithFlags: cudaEventRecordWithFlags
  hipEventRecord: cudaEventRecord
  hipEventDestroy: cudaEventDestroy
  hipEventSynchronize: cudaEventSynchronize
  hipEventElapsedTime: cudaEventElapsedTime
  hipEventQuery: cudaEventQuery
  hipPointerSetAttribute: cuPointerSetAttribute
  hipPointerGetAttributes: cudaPointerGetAttributes
  hipPointerGetAttribute: cuPointerGetAttribute
  hipDrvPointerGetAttributes: cuPointerGetAttributes
  hipImportExternalSemaphore: cudaImportExternalSemaphore
  hipSignalExternalSemaphoresAsync: {12.0: cudaSignalExternalSemaphoresAsync_v2, 13.0: cudaSignalExternalSemaphoresAsync}
  hipWaitExternalSemaphoresAsync: {12.0: cudaWaitExternalSemaphoresAsync_v2, 13.0: cudaWaitExternalSemaphoresAsync}
  hipDestroyExternalSemaphore: cudaDestroyExternalSemaphore
  hipImportExternalMemory: cudaImportExternalMemory
  hipExternalMemoryGetMappedBuffer: cudaExternalMemoryGetMappedBuffer
  hipDestroyExternalMemory: cudaDestroyExternalMemory
  hipExternalMemoryGetMappedMipmappedArray: cudaExternalMemoryGetMappedMipmappedArray
  hipMalloc: cudaMalloc
  hipMallocHost: cudaMallocHost
  hipMemAllocHost: cuMemAllocHost_v2
  hipHostMalloc: cudaHostAlloc
  hipMallocManaged: cudaMallocManaged
  hipMemPrefetchAsync:
    12.0: cudaMemPrefetchAsync
    13.0: cudaMemPrefetchAsync(dev_ptr, count, location(device), 0u, stream)
  hipMemPrefetchAsync_v2: {12.2: cudaMemPrefetchAsync_v2, 13.0: cudaMemPrefetchAsync}
  hipMemPrefetchBatchAsync: {13.0: cudaMemPrefetchBatchAsync}
  hipMemDiscardBatchAsync: {13.0: cudaMemDiscardBatchAsync}
  hipDrvMemDiscardBatchAsync: {13.0: cuMemDiscardBatchAsync}
  hipMemDiscardAndPrefetchBatchAsync: {13.0: cudaMemDiscardAndPrefetchBatchAsync}
  hipDrvMemDiscardAndPrefetchBatchAsync: {13.0: cuMemDiscardAndPrefetchBatchAsync}
  hipMemAdvise:
    12.0: cudaMemAdvise
    13.0: cudaMemAdvise(dev_ptr, count, advice, location(device))
  hipMemAdvise_v2: {12.2: cudaMemAdvise_v2, 13.0: cudaMemAdvise}
  hipMemRangeGetAttribute: cudaMemRangeGetAttribute
  hipMemRangeGetAttributes: cudaMemRangeGetAttributes
  hipStreamAttachMemAsync: cudaStreamAttachMemAsync
  hipMallocAsync: cudaMallocAsync
  hipFreeAsync: cudaFreeAsync
  hipMemPoolTrimTo: cudaMemPoolTrimTo
  hipMemPoolSetAttribute: cudaMemPoolSetAttribute
  hipMemPoolGetAttribute: cudaMemPoolGetAttribute
  hipMemPoolSetAccess: cudaMemPoolSetAccess
  hipMemPoolGetAccess: cudaMemPoolGetAccess
  hipMemPoolCreate: cudaMemPoolCreate
  hipMemPoolDestroy: cudaMemPoolDestroy
  hipMallocFromPoolAsync: cudaMallocFromPoolAsync
  hipMemPoolExportToShareableHandle: cudaMemPoolExportToShareableHandle
  hipMemPoolImportFromShareableHandle: cudaMemPoolImportFromShareableHandle
  hipMemPoolExportPointer: cudaMemPoolExportPointer
  hipMemPoolImportPointer: cudaMemPoolImportPointer
  hipMemSetMemPool: {13.0: cuMemSetMemPool}
  hipMemGetDefaultMemPool: {13.0: cuMemGetDefaultMemPool}
  hipMemGetMemPool: {13.0: cuMemGetMemPool}
  hipHostAlloc: cudaHostAlloc
  hipHostGetDevicePointer: cudaHostGetDevicePointer
  hipHostGetFlags: cudaHostGetFlags
  hipHostRegister: cudaHostRegister
  hipHostUnregister: cudaHostUnregister
  hipMallocPitch: cudaMallocPitch
  hipMemAllocPitch: cuMemAllocPitch_v2
  hipFree: cudaFree
  hipFreeHost: cudaFreeHost
  hipHostFree: cudaFreeHost
  hipMemcpy: cudaMemcpy
  hipMemcpyWithStream: cudaMemcpyAsync; cudaStreamSynchronize(stream)
  hipMemcpyHtoD: cuMemcpyHtoD_v2
  hipMemcpyDtoH: cuMemcpyDtoH_v2
  hipMemcpyDtoD: cuMemcpyDtoD_v2
  hipMemcpyAtoD: cuMemcpyAtoD_v2
  hipMemcpyDtoA: cuMemcpyDtoA_v2
  hipMemcpyAtoA: cuMemcpyAtoA_v2
  hipMemcpyHtoDAsync: cuMemcpyHtoDAsync_v2
  hipMemcpyDtoHAsync: cuMemcpyDtoHAsync_v2
  hipMemcpyDtoDAsync: cuMemcpyDtoDAsync_v2
  hipMemcpyAtoHAsync: cuMemcpyAtoHAsync_v2
  hipMemcpyHtoAAsync: cuMemcpyHtoAAsync_v2
  hipModuleGetGlobal: cuModuleGetGlobal_v2
  hipGetSymbolAddress: cudaGetSymbolAddress
  hipGetSymbolSize: cudaGetSymbolSize
  hipGetProcAddress: cuGetProcAddress_v2
  hipMemcpyToSymbol: cudaMemcpyToSymbol
  hipMemcpyToSymbolAsync: cudaMemcpyToSymbolAsync
  hipMemcpyFromSymbol: cudaMemcpyFromSymbol
  hipMemcpyFromSymbolAsync: cudaMemcpyFromSymbolAsync
  hipMemcpyAsync: cudaMemcpyAsync
  hipMemset: cudaMemset
  hipMemsetD8: cuMemsetD8_v2
  hipMemsetD8Async: cuMemsetD8Async
  hipMemsetD16: cuMemsetD16_v2
  hipMemsetD16Async: cuMemsetD16Async
  hipMemsetD32: cuMemsetD32_v2
  hipMemsetAsync: cudaMemsetAsync
  hipMemsetD32Async: cuMemsetD32Async
  hipMemset2D: cudaMemset2D
  hipMemset2DAsync: cudaMemset2DAsync
  hipMemset3D: cudaMemset3D
  hipMemset3DAsync: cudaMemset3DAsync
  hipMemsetD2D8: cuMemsetD2D8_v2
  hipMemsetD2D8Async: cuMemsetD2D8Async
  hipMemsetD2D16: cuMemsetD2D16_v2
  hipMemsetD2D16Async: cuMemsetD2D16Async
  hipMemsetD2D32: cuMemsetD2D32_v2
  hipMemsetD2D32Async: cuMemsetD2D32Async
  hipMemGetInfo: cudaMemGetInfo
  hipMallocArray: cudaMallocArray
  hipArrayCreate: cuArrayCreate_v2
  hipArrayDestroy: cuArrayDestroy
  hipArray3DCreate: cuArray3DCreate_v2
  hipMalloc3D: cudaMalloc3D
  hipFreeArray: cudaFreeArray
  hipMalloc3DArray: cudaMalloc3DArray
  hipArrayGetInfo: cudaArrayGetInfo
  hipArrayGetDescriptor: cuArrayGetDescriptor_v2
  hipArray3DGetDescriptor: cuArray3DGetDescriptor_v2
  hipMemcpy2D: cudaMemcpy2D
  hipMemcpyParam2D: cuMemcpy2D_v2
  hipMemcpyParam2DAsync: cuMemcpy2DAsync_v2
  hipMemcpy2DAsync: cudaMemcpy2DAsync
  hipMemcpy2DToArray: cudaMemcpy2DToArray
  hipMemcpy2DToArrayAsync: cudaMemcpy2DToArrayAsync
  hipMemcpy2DArrayToArray: cudaMemcpy2DArrayToArray
  hipMemcpyToArray: cudaMemcpyToArray
  hipMemcpyFromArray: cudaMemcpyFromArray
  hipMemcpy2DFromArray: cudaMemcpy2DFromArray
  hipMemcpy2DFromArrayAsync: cudaMemcpy2DFromArrayAsync
  hipMemcpyAtoH: cuMemcpyAtoH_v2
  hipMemcpyHtoA: cuMemcpyHtoA_v2
  hipMemcpy3D: cudaMemcpy3D
  hipMemcpy3DAsync: cudaMemcpy3DAsync
  hipDrvMemcpy3D: cuMemcpy3D_v2
  hipDrvMemcpy3DAsync: cuMemcpy3DAsync_v2
  hipMemGetAddressRange: cuMemGetAddressRange_v2
  hipMemcpyBatchAsync:
    12.8: cudaMemcpyBatchAsync
    13.0: cudaMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream)
  hipMemcpy3DBatchAsync:
    12.8: cudaMemcpy3DBatchAsync
    13.0: cudaMemcpy3DBatchAsync(numOps, opList, flags, stream)
  hipMemcpy3DPeer: cudaMemcpy3DPeer
  hipMemcpy3DPeerAsync: cudaMemcpy3DPeerAsync
  hipMipmappedArrayGetMemoryRequirements: cudaMipmappedArrayGetMemoryRequirements
  hipDeviceCanAccessPeer: cudaDeviceCanAccessPeer
  hipDeviceEnablePeerAccess: cudaDeviceEnablePeerAccess
  hipDeviceDisablePeerAccess: cudaDeviceDisablePeerAccess
  hipMemcpyPeer: cudaMemcpyPeer
  hipMemcpyPeerAsync: cudaMemcpyPeerAsync
  hipDeviceGetDevResource: {13.1: cudaDeviceGetDevResource}
  hipDevSmResourceSplitByCount: {13.1: cudaDevSmResourceSplitByCount}
  hipDevSmResourceSplit: {13.1: cudaDevSmResourceSplit}
  hipDevResourceGenerateDesc: {13.1: cudaDevResourceGenerateDesc}
  hipGreenCtxCreate: {13.1: cudaGreenCtxCreate}
  hipExecutionCtxDestroy: {13.1: cudaExecutionCtxDestroy}
  hipDeviceGetExecutionCtx: {13.1: cudaDeviceGetExecutionCtx}
  hipExecutionCtxStreamCreate: {13.1: cudaExecutionCtxStreamCreate}
  hipExecutionCtxGetDevResource: {13.1: cudaExecutionCtxGetDevResource}
  hipExecutionCtxGetDevice: {13.1: cudaExecutionCtxGetDevice}
  hipExecutionCtxGetId: {13.1: cudaExecutionCtxGetId}
  hipStreamGetDevResource: {13.1: cudaStreamGetDevResource}
  hipExecutionCtxRecordEvent: {13.1: cudaExecutionCtxRecordEvent}
  hipExecutionCtxSynchronize: {13.1: cudaExecutionCtxSynchronize}
  hipExecutionCtxWaitEvent: {13.1: cudaExecutionCtxWaitEvent}
  hipCtxCreate:
    12.0: cuCtxCreate_v2
    13.0: cuCtxCreate_v4(ctx, null, flags, device)
  hipCtxDestroy: cuCtxDestroy_v2
  hipCtxPopCurrent: cuCtxPopCurrent_v2
  hipCtxPushCurrent: cuCtxPushCurrent_v2
  hipCtxSetCurrent: cuCtxSetCurrent
  hipCtxGetCurrent: cuCtxGetCurrent
  hipCtxGetDevice: cuCtxGetDevice
  hipCtxGetApiVersion: cuCtxGetApiVersion
  hipCtxGetCacheConfig: cuCtxGetCacheConfig
  hipCtxSetCacheConfig: cuCtxSetCacheConfig
  hipCtxSetSharedMemConfig: cuCtxSetSharedMemConfig
  hipCtxGetSharedMemConfig: cuCtxGetSharedMemConfig
  hipCtxSynchronize: cuCtxSynchronize
  hipCtxGetFlags: cuCtxGetFlags
  hipCtxEnablePeerAccess: cuCtxEnablePeerAccess
  hipCtxDisablePeerAccess: cuCtxDisablePeerAccess
  hipDevicePrimaryCtxGetState: cuDevicePrimaryCtxGetState
  hipDevicePrimaryCtxRelease: cuDevicePrimaryCtxRelease_v2
  hipDevicePrimaryCtxRetain: cuDevicePrimaryCtxRetain
  hipDevicePrimaryCtxReset: cuDevicePrimaryCtxReset_v2
  hipDevicePrimaryCtxSetFlags: cuDevicePrimaryCtxSetFlags_v2
  hipModuleLoadFatBinary: cuModuleLoadFatBinary
  hipModuleLoad: cuModuleLoad
  hipModuleUnload: cuModuleUnload
  hipModuleGetFunction: cuModuleGetFunction
  hipModuleGetFunctionCount: {12.4: cuModuleGetFunctionCount}
  hipKernelGetAttribute: cuKernelGetAttribute
  hipLibraryLoadData: cuLibraryLoadData
  hipLibraryLoadFromFile: cuLibraryLoadFromFile
  hipLibraryUnload: cuLibraryUnload
  hipLibraryGetKernel: cuLibraryGetKernel
  hipLibraryGetKernelCount: {12.4: cuLibraryGetKernelCount}
  hipLibraryGetGlobal: {12.8: cudaLibraryGetGlobal}
  hipLibraryGetManaged: {12.8: cudaLibraryGetManaged}
  hipLibraryEnumerateKernels: {12.4: cuLibraryEnumerateKernels}
  hipKernelGetLibrary: {12.5: cuKernelGetLibrary}
  hipKernelGetName: {12.3: cuKernelGetName}
  hipKernelGetParamInfo: {12.4: cuKernelGetParamInfo}
  hipFuncGetAttributes: cudaFuncGetAttributes
  hipFuncGetAttribute: cuFuncGetAttribute
  hipGetFuncBySymbol: cudaGetFuncBySymbol
  hipGetDriverEntryPoint: cudaGetDriverEntryPoint
  hipModuleGetTexRef: cuModuleGetTexRef
  hipModuleLoadData: cuModuleLoadData
  hipModuleLoadDataEx: cuModuleLoadDataEx
  hipLinkAddData: cuLinkAddData_v2
  hipLinkAddFile: cuLinkAddFile_v2
  hipLinkComplete: cuLinkComplete
  hipLinkCreate: cuLinkCreate_v2
  hipLinkDestroy: cuLinkDestroy
  hipModuleLaunchKernel: cuLaunchKernel
  hipModuleLaunchCooperativeKernel: cuLaunchCooperativeKernel
  hipModuleLaunchCooperativeKernelMultiDevice: cuLaunchCooperativeKernelMultiDevice
  hipLaunchCooperativeKernel: >-
    cudaLaunchCooperativeKernel(f, gridDim, blockDimX, kernelParams, size_t(sharedMemBytes), stream)
  hipLaunchCooperativeKernelMultiDevice: {12.0: cudaLaunchCooperativeKernelMultiDevice, 13.0: null}
  hipLaunchKernelExC: cudaLaunchKernelExC
  hipDrvLaunchKernelEx: cuLaunchKernelEx
  hipMemGetHandleForAddressRange: cuMemGetHandleForAddressRange
  hipModuleOccupancyMaxPotentialBlockSize: >-
    cuOccupancyMaxPotentialBlockSize(gridSize, blockSize, f, null, dynSharedMemPerBlk, blockSizeLimit)
  hipModuleOccupancyMaxPotentialBlockSizeWithFlags: >-
    cuOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, f, null, dynSharedMemPerBlk, blockSizeLimit, flags)
  hipModuleOccupancyMaxActiveBlocksPerMultiprocessor: cuOccupancyMaxActiveBlocksPerMultiprocessor
  hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  hipOccupancyMaxActiveBlocksPerMultiprocessor: cudaOccupancyMaxActiveBlocksPerMultiprocessor
  hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  hipOccupancyAvailableDynamicSMemPerBlock: cudaOccupancyAvailableDynamicSMemPerBlock
  hipOccupancyMaxActiveClusters: cudaOccupancyMaxActiveClusters
  hipOccupancyMaxPotentialClusterSize: cudaOccupancyMaxPotentialClusterSize
  hipProfilerStart: cudaProfilerStart
  hipProfilerStop: cudaProfilerStop
  hipLaunchKernel: cudaLaunchKernel
  hipLaunchHostFunc: cudaLaunchHostFunc
  hipDrvMemcpy2DUnaligned: cuMemcpy2DUnaligned_v2
  hipCreateTextureObject: cudaCreateTextureObject
  hipDestroyTextureObject: cudaDestroyTextureObject
  hipGetChannelDesc: cudaGetChannelDesc
  hipGetTextureObjectResourceDesc: cudaGetTextureObjectResourceDesc
  hipGetTextureObjectResourceViewDesc: cudaGetTextureObjectResourceViewDesc
  hipGetTextureObjectTextureDesc: cudaGetTextureObjectTextureDesc
  hipTexObjectCreate: cuTexObjectCreate
  hipTexObjectDestroy: cuTexObjectDestroy
  hipTexObjectGetResourceDesc: cuTexObjectGetResourceDesc
  hipTexObjectGetResourceViewDesc: cuTexObjectGetResourceViewDesc
  hipTexObjectGetTextureDesc: cuTexObjectGetTextureDesc
  hipMallocMipmappedArray: cudaMallocMipmappedArray
  hipFreeMipmappedArray: cudaFreeMipmappedArray
  hipGetMipmappedArrayLevel: cudaGetMipmappedArrayLevel
  hipMipmappedArrayCreate: cuMipmappedArrayCreate
  hipMipmappedArrayDestroy: cuMipmappedArrayDestroy
  hipMipmappedArrayGetLevel: cuMipmappedArrayGetLevel
  hipTexRefGetBorderColor: cuTexRefGetBorderColor
  hipTexRefGetArray: cuTexRefGetArray
  hipTexRefSetAddressMode: cuTexRefSetAddressMode
  hipTexRefSetArray: cuTexRefSetArray
  hipTexRefSetFilterMode: cuTexRefSetFilterMode
  hipTexRefSetFlags: cuTexRefSetFlags
  hipTexRefSetFormat: cuTexRefSetFormat
  hipTexRefGetAddress: cuTexRefGetAddress_v2
  hipTexRefGetAddressMode: cuTexRefGetAddressMode
  hipTexRefGetFilterMode: cuTexRefGetFilterMode
  hipTexRefGetFlags: cuTexRefGetFlags
  hipTexRefGetFormat: cuTexRefGetFormat
  hipTexRefGetMaxAnisotropy: cuTexRefGetMaxAnisotropy
  hipTexRefGetMipmapFilterMode: cuTexRefGetMipmapFilterMode
  hipTexRefGetMipmapLevelBias: cuTexRefGetMipmapLevelBias
  hipTexRefGetMipmapLevelClamp: cuTexRefGetMipmapLevelClamp
  hipTexRefGetMipMappedArray: cuTexRefGetMipmappedArray
  hipTexRefSetAddress: cuTexRefSetAddress_v2
  hipTexRefSetAddress2D: cuTexRefSetAddress2D_v3
  hipTexRefSetMaxAnisotropy: cuTexRefSetMaxAnisotropy
  hipTexRefSetBorderColor: cuTexRefSetBorderColor
  hipTexRefSetMipmapFilterMode: cuTexRefSetMipmapFilterMode
  hipTexRefSetMipmapLevelBias: cuTexRefSetMipmapLevelBias
  hipTexRefSetMipmapLevelClamp: cuTexRefSetMipmapLevelClamp
  hipTexRefSetMipmappedArray: cuTexRefSetMipmappedArray
  hipStreamBeginCapture: cudaStreamBeginCapture
  hipStreamBeginCaptureToGraph: {12.3: cudaStreamBeginCaptureToGraph}
  hipStreamEndCapture: cudaStreamEndCapture
  hipStreamGetCaptureInfo:
    12.0: cudaStreamGetCaptureInfo_v2(stream, pCaptureStatus, pId, null, null, null)
    13.0: cudaStreamGetCaptureInfo(stream, pCaptureStatus, pId, null, null, null, null)
  hipStreamGetCaptureInfo_v2:
    12.0: cuStreamGetCaptureInfo_v2
    13.0: >-
      cuStreamGetCaptureInfo_v3(stream, captureStatus_out, id_out, graph_out, dependencies_out, null,
      numDependencies_out)
  hipStreamIsCapturing: cudaStreamIsCapturing
  hipStreamUpdateCaptureDependencies:
    12.0: cudaStreamUpdateCaptureDependencies
    13.0: cudaStreamUpdateCaptureDependencies(stream, dependencies, null, numDependencies, flags)
  hipThreadExchangeStreamCaptureMode: cudaThreadExchangeStreamCaptureMode
  hipGraphCreate: cudaGraphCreate
  hipGraphDestroy: cudaGraphDestroy
  hipGraphAddDependencies:
    12.0: cudaGraphAddDependencies
    13.0: cudaGraphAddDependencies(graph, from, to, null, numDependencies)
  hipGraphRemoveDependencies:
    12.0: cudaGraphRemoveDependencies
    13.0: cudaGraphRemoveDependencies(graph, from, to, null, numDependencies)
  hipGraphGetEdges:
    12.0: cudaGraphGetEdges
    13.0: cudaGraphGetEdges(graph, from, to, null, numEdges)
  hipGraphGetNodes: cudaGraphGetNodes
  hipGraphGetRootNodes: cudaGraphGetRootNodes
  hipGraphNodeGetDependencies:
    12.0: cudaGraphNodeGetDependencies
    13.0: cudaGraphNodeGetDependencies(node, pDependencies, null, pNumDependencies)
  hipGraphNodeGetDependentNodes:
    12.0: cudaGraphNodeGetDependentNodes
    13.0: cudaGraphNodeGetDependentNodes(node, pDependentNodes, null, pNumDependentNodes)
  hipGraphNodeGetType: cudaGraphNodeGetType
  hipGraphDestroyNode: cudaGraphDestroyNode
  hipGraphClone: cudaGraphClone
  hipGraphNodeFindInClone: cudaGraphNodeFindInClone
  hipGraphInstantiate: cudaGraphInstantiate(pGraphExec, graph, 0ull)
  hipGraphInstantiateWithFlags: cudaGraphInstantiateWithFlags
  hipGraphInstantiateWithParams: cudaGraphInstantiateWithParams
  hipGraphLaunch: cudaGraphLaunch
  hipGraphUpload: cudaGraphUpload
  hipGraphAddNode:
    12.2: cudaGraphAddNode
    13.0: cudaGraphAddNode(pGraphNode, graph, pDependencies, null, numDependencies, nodeParams)
  hipGraphExecGetFlags: cudaGraphExecGetFlags
  hipGraphNodeSetParams: {12.2: cudaGraphNodeSetParams}
  hipGraphExecNodeSetParams: {12.2: cudaGraphExecNodeSetParams}
  hipGraphExecDestroy: cudaGraphExecDestroy
  hipGraphExecUpdate: cudaGraphExecUpdate(hGraphExec, hGraph, update_info(hErrorNode_out, updateResult_out))
  hipGraphAddKernelNode: cudaGraphAddKernelNode
  hipGraphKernelNodeGetParams: cudaGraphKernelNodeGetParams
  hipGraphKernelNodeSetParams: cudaGraphKernelNodeSetParams
  hipGraphExecKernelNodeSetParams: cudaGraphExecKernelNodeSetParams
  hipDrvGraphAddMemcpyNode: cuGraphAddMemcpyNode
  hipGraphAddMemcpyNode: cudaGraphAddMemcpyNode
  hipGraphMemcpyNodeGetParams: cudaGraphMemcpyNodeGetParams
  hipGraphMemcpyNodeSetParams: cudaGraphMemcpyNodeSetParams
  hipGraphKernelNodeSetAttribute: cudaGraphKernelNodeSetAttribute
  hipGraphKernelNodeGetAttribute: cudaGraphKernelNodeGetAttribute
  hipGraphExecMemcpyNodeSetParams: cudaGraphExecMemcpyNodeSetParams
  hipGraphAddMemcpyNode1D: cudaGraphAddMemcpyNode1D
  hipGraphMemcpyNodeSetParams1D: cudaGraphMemcpyNodeSetParams1D
  hipGraphExecMemcpyNodeSetParams1D: cudaGraphExecMemcpyNodeSetParams1D
  hipGraphAddMemcpyNodeFromSymbol: cudaGraphAddMemcpyNodeFromSymbol
  hipGraphMemcpyNodeSetParamsFromSymbol: cudaGraphMemcpyNodeSetParamsFromSymbol
  hipGraphExecMemcpyNodeSetParamsFromSymbol: cudaGraphExecMemcpyNodeSetParamsFromSymbol
  hipGraphAddMemcpyNodeToSymbol: cudaGraphAddMemcpyNodeToSymbol
  hipGraphMemcpyNodeSetParamsToSymbol: cudaGraphMemcpyNodeSetParamsToSymbol
  hipGraphExecMemcpyNodeSetParamsToSymbol: cudaGraphExecMemcpyNodeSetParamsToSymbol
  hipGraphAddMemsetNode: cudaGraphAddMemsetNode
  hipGraphMemsetNodeGetParams: cudaGraphMemsetNodeGetParams
  hipGraphMemsetNodeSetParams: cudaGraphMemsetNodeSetParams
  hipGraphExecMemsetNodeSetParams: cudaGraphExecMemsetNodeSetParams
  hipGraphAddHostNode: cudaGraphAddHostNode
  hipGraphHostNodeGetParams: cudaGraphHostNodeGetParams
  hipGraphHostNodeSetParams: cudaGraphHostNodeSetParams
  hipGraphExecHostNodeSetParams: cudaGraphExecHostNodeSetParams
  hipGraphAddChildGraphNode: cudaGraphAddChildGraphNode
  hipGraphChildGraphNodeGetGraph: cudaGraphChildGraphNodeGetGraph
  hipGraphExecChildGraphNodeSetParams: cudaGraphExecChildGraphNodeSetParams
  hipGraphAddEmptyNode: cudaGraphAddEmptyNode
  hipGraphAddEventRecordNode: cudaGraphAddEventRecordNode
  hipGraphEventRecordNodeGetEvent: cudaGraphEventRecordNodeGetEvent
  hipGraphEventRecordNodeSetEvent: cudaGraphEventRecordNodeSetEvent
  hipGraphExecEventRecordNodeSetEvent: cudaGraphExecEventRecordNodeSetEvent
  hipGraphAddEventWaitNode: cudaGraphAddEventWaitNode
  hipGraphEventWaitNodeGetEvent: cudaGraphEventWaitNodeGetEvent
  hipGraphEventWaitNodeSetEvent: cudaGraphEventWaitNodeSetEvent
  hipGraphExecEventWaitNodeSetEvent: cudaGraphExecEventWaitNodeSetEvent
  hipGraphAddMemAllocNode: cudaGraphAddMemAllocNode
  hipGraphMemAllocNodeGetParams: cudaGraphMemAllocNodeGetParams
  hipGraphAddMemFreeNode: cudaGraphAddMemFreeNode
  hipGraphMemFreeNodeGetParams: cudaGraphMemFreeNodeGetParams
  hipDeviceGetGraphMemAttribute: cudaDeviceGetGraphMemAttribute
  hipDeviceSetGraphMemAttribute: cudaDeviceSetGraphMemAttribute
  hipDeviceGraphMemTrim: cudaDeviceGraphMemTrim
  hipUserObjectCreate: cudaUserObjectCreate
  hipUserObjectRelease: cudaUserObjectRelease
  hipUserObjectRetain: cudaUserObjectRetain
  hipGraphRetainUserObject: cudaGraphRetainUserObject
  hipGraphReleaseUserObject: cudaGraphReleaseUserObject
  hipGraphDebugDotPrint: cudaGraphDebugDotPrint
  hipGraphKernelNodeCopyAttributes: cudaGraphKernelNodeCopyAttributes
  hipGraphNodeSetEnabled: cudaGraphNodeSetEnabled
  hipGraphNodeGetEnabled: cudaGraphNodeGetEnabled
  hipGraphAddExternalSemaphoresWaitNode: cudaGraphAddExternalSemaphoresWaitNode
  hipGraphAddExternalSemaphoresSignalNode: cudaGraphAddExternalSemaphoresSignalNode
  hipGraphExternalSemaphoresSignalNodeSetParams: cudaGraphExternalSemaphoresSignalNodeSetParams
  hipGraphExternalSemaphoresWaitNodeSetParams: cudaGraphExternalSemaphoresWaitNodeSetParams
  hipGraphExternalSemaphoresSignalNodeGetParams: cudaGraphExternalSemaphoresSignalNodeGetParams
  hipGraphExternalSemaphoresWaitNodeGetParams: cudaGraphExternalSemaphoresWaitNodeGetParams
  hipGraphExecExternalSemaphoresSignalNodeSetParams: cudaGraphExecExternalSemaphoresSignalNodeSetParams
  hipGraphExecExternalSemaphoresWaitNodeSetParams: cudaGraphExecExternalSemaphoresWaitNodeSetParams
  hipDrvGraphMemcpyNodeGetParams: cuGraphMemcpyNodeGetParams
  hipDrvGraphMemcpyNodeSetParams: cuGraphMemcpyNodeSetParams
  hipDrvGraphAddMemsetNode: cuGraphAddMemsetNode
  hipDrvGraphAddMemFreeNode: cuGraphAddMemFreeNode
  hipDrvGraphExecMemcpyNodeSetParams: cuGraphExecMemcpyNodeSetParams
  hipDrvGraphExecMemsetNodeSetParams: cuGraphExecMemsetNodeSetParams
  hipMemAddressFree: cuMemAddressFree
  hipMemAddressReserve: cuMemAddressReserve
  hipMemCreate: cuMemCreate
  hipMemExportToShareableHandle: cuMemExportToShareableHandle
  hipMemGetAccess: cuMemGetAccess
  hipMemGetAllocationGranularity: cuMemGetAllocationGranularity
  hipMemGetAllocationPropertiesFromHandle: cuMemGetAllocationPropertiesFromHandle
  hipMemImportFromShareableHandle: cuMemImportFromShareableHandle
  hipMemMap: cuMemMap
  hipMemMapArrayAsync: cuMemMapArrayAsync
  hipMemRelease: cuMemRelease
  hipMemRetainAllocationHandle: cuMemRetainAllocationHandle
  hipMemSetAccess: cuMemSetAccess
  hipMemUnmap: cuMemUnmap
  hipGraphicsMapResources: cudaGraphicsMapResources
  hipGraphicsSubResourceGetMappedArray: cudaGraphicsSubResourceGetMappedArray
  hipGraphicsResourceGetMappedPointer: cudaGraphicsResourceGetMappedPointer
  hipGraphicsUnmapResources: cudaGraphicsUnmapResources
  hipGraphicsUnregisterResource: cudaGraphicsUnregisterResource
  hipGLGetDevices: cudaGLGetDevices
  hipGraphicsGLRegisterBuffer: cudaGraphicsGLRegisterBuffer
  hipGraphicsGLRegisterImage: cudaGraphicsGLRegisterImage
  hipCreateSurfaceObject: cudaCreateSurfaceObject
  hipDestroySurfaceObject: cudaDestroySurfaceObject
  hipMemcpy_spt: cudaMemcpy_ptds
  hipMemcpyToSymbol_spt: cudaMemcpyToSymbol_ptds
  hipMemcpyFromSymbol_spt: cudaMemcpyFromSymbol_ptds
  hipMemcpy2D_spt: cudaMemcpy2D_ptds
  hipMemcpy2DFromArray_spt: cudaMemcpy2DFromArray_ptds
  hipMemcpy3D_spt: cudaMemcpy3D_ptds
  hipMemset_spt: cudaMemset_ptds
  hipMemsetAsync_spt: cudaMemsetAsync_ptsz
  hipMemset2D_spt: cudaMemset2D_ptds
  hipMemset2DAsync_spt: cudaMemset2DAsync_ptsz
  hipMemset3DAsync_spt: cudaMemset3DAsync_ptsz
  hipMemset3D_spt: cudaMemset3D_ptds
  hipMemcpyAsync_spt: cudaMemcpyAsync_ptsz
  hipMemcpy3DAsync_spt: cudaMemcpy3DAsync_ptsz
  hipMemcpy2DAsync_spt: cudaMemcpy2DAsync_ptsz
  hipMemcpyFromSymbolAsync_spt: cudaMemcpyFromSymbolAsync_ptsz
  hipMemcpyToSymbolAsync_spt: cudaMemcpyToSymbolAsync_ptsz
  hipMemcpyFromArray_spt: cudaMemcpyFromArray_ptds
  hipMemcpy2DToArray_spt: cudaMemcpy2DToArray_ptds
  hipMemcpy2DFromArrayAsync_spt: cudaMemcpy2DFromArrayAsync_ptsz
  hipMemcpy2DToArrayAsync_spt: cudaMemcpy2DToArrayAsync_ptsz
  hipStreamQuery_spt: cudaStreamQuery_ptsz
  hipStreamSynchronize_spt: cudaStreamSynchronize_ptsz
  hipStreamGetPriority_spt: cudaStreamGetPriority_ptsz
  hipStreamWaitEvent_spt: cudaStreamWaitEvent_ptsz
  hipStreamGetFlags_spt: cudaStreamGetFlags_ptsz
  hipStreamAddCallback_spt: cudaStreamAddCallback_ptsz
  hipEventRecord_spt: cudaEventRecord_ptsz
  hipLaunchCooperativeKernel_spt: >-
    cudaLaunchCooperativeKernel_ptsz(f, gridDim, blockDim, kernelParams, size_t(sharedMemBytes), hStream)
  hipLaunchKernel_spt: cudaLaunchKernel_ptsz
  hipGraphLaunch_spt: cudaGraphLaunch_ptsz
  hipStreamBeginCapture_spt: cudaStreamBeginCapture_ptsz
  hipStreamEndCapture_spt: cudaStreamEndCapture_ptsz
  hipStreamIsCapturing_spt: cudaStreamIsCapturing_ptsz
  hipStreamGetCaptureInfo_spt:
    12.0: cudaStreamGetCaptureInfo_v2_ptsz(stream, pCaptureStatus, pId, null, null, null)
    13.0: cudaStreamGetCaptureInfo_ptsz(stream, pCaptureStatus, pId, null, null, null, null)
  hipStreamGetCaptureInfo_v2_spt:
    12.0: cuStreamGetCaptureInfo_v2_ptsz
    13.0: >-
      cuStreamGetCaptureInfo_v3_ptsz(stream, captureStatus_out, id_out, graph_out, dependencies_out, null,
      numDependencies_out)
  hipLaunchHostFunc_spt: cudaLaunchHostFunc_ptsz
  hipGetDriverEntryPoint_spt: cudaGetDriverEntryPoint_ptsz

  # As `nvidia_hiprtc.h` has them.
  hiprtcAddNameExpression: nvrtcAddNameExpression
  hiprtcCompileProgram: nvrtcCompileProgram
  hiprtcCreateProgram: nvrtcCreateProgram
  hiprtcDestroyProgram: nvrtcDestroyProgram
  hiprtcGetCode: nvrtcGetPTX
  hiprtcGetCodeSize: nvrtcGetPTXSize
  hiprtcGetErrorString: nvrtcGetErrorString
  hiprtcGetLoweredName: nvrtcGetLoweredName
  hiprtcGetProgramLog: nvrtcGetProgramLog
  hiprtcGetProgramLogSize: nvrtcGetProgramLogSize
  hiprtcVersion: nvrtcVersion
  # That header leaves these out. What NVRTC makes for the driver's linker is a relocatable CUBIN.
  hiprtcGetBitcode: nvrtcGetCUBIN
  hiprtcGetBitcodeSize: nvrtcGetCUBINSize
  hiprtcLinkAddData: cuLinkAddData_v2
  hiprtcLinkAddFile: cuLinkAddFile_v2
  hiprtcLinkComplete: cuLinkComplete
  hiprtcLinkCreate: cuLinkCreate_v2
  hiprtcLinkDestroy: cuLinkDestroy

# What HIP's NVIDIA header does beside making the calls.
rules:
  hipChooseDevice: refuses_null(prop)
  hipDeviceGetAttribute: device_attribute(attr)
  hipDeviceGetUuid: refuses_null(uuid)
  hipDrvPointerGetAttributes: memory_types(attributes, data)
  hipGetDeviceProperties: refuses_null(prop)
  hipPointerGetAttribute: memory_type(attribute, data)
  hipPointerGetAttributes: refuses_unregistered(attributes)

# AMD's extensions, and what CUDA 12 removed or has only as a C++ template.
none:
  - hipApiName
  - hipBindTexture
  - hipBindTexture2D
  - hipBindTextureToArray
  - hipBindTextureToMipmappedArray
  - hipConfigureCall
  - hipExtDisableLogging
  - hipExtEnableLogging
  - hipExtGetLastError
  - hipExtGetLinkTypeAndHopCount
  - hipExtLaunchKernel
  - hipExtLaunchMultiKernelMultiDevice
  - hipExtMallocWithFlags
  - hipExtModuleLaunchKernel
  - hipExtSetLoggingParams
  - hipExtStreamCreateWithCUMask
  - hipExtStreamGetCUMask
  - hipGetProcAddress_spt
  - hipGetStreamDeviceId
  - hipGetTextureAlignmentOffset
  - hipGetTextureReference
  - hipKernelNameRef
  - hipKernelNameRefByPtr
  - hipHccModuleLaunchKernel
  - hipLaunchByPtr
  - hipMemPtrGetInfo
  - hipOccupancyMaxPotentialBlockSize
  - hipSetupArgument
  - hipUnbindTexture

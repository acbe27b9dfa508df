# AMD's HIP runtime: found by the checks of every case. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-early-refusal-not-recorded:
    what: Several functions return their first refusals without making them the last error.
    harm: wrong code
    breaks: The comment of hipGetLastError in hip_runtime_api.h says that it gives the last error that any call in the
      thread returned.
    workaround: Check the code that the call returns.
    needs: [hip*LastError]
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]
    wherever:
      - calls: [hipArrayCreate, hipDrvGetErrorName, hipDrvGetErrorString, hipEventCreate, hipEventCreateWithFlags,
                hipGraphAddBatchMemOpNode, hipGraphBatchMemOpNodeSetParams,
                hipGraphExecBatchMemOpNodeSetParams, hipGraphExecChildGraphNodeSetParams,
                hipGraphInstantiate, hipGraphMemsetNodeSetParams, hipMalloc3DArray, hipMallocArray,
                hipStreamBeginCaptureToGraph, hipStreamGetAttribute]
        with: [hipErrorInvalidValue]
      - calls: [hipBindTextureToArray, hipGraphDebugDotPrint]
        with: [hipErrorInvalidValue]
      - calls: [hipEventDestroy, hipMemcpyDtoDAsync, hipMemcpyDtoHAsync, hipMemcpyHtoDAsync, hipMemcpyPeerAsync]
        with: [hipErrorContextIsDestroyed]
      - calls: [hipStreamBeginCaptureToGraph]
        with: [hipErrorNotSupported]
      - calls: [hipGraphExecChildGraphNodeSetParams]
        with: [hipErrorUnknown]
      - calls: [hipGraphExecUpdate]
        with: [hipErrorGraphExecUpdateFailure]

  amd-capture-refusal-not-recorded:
    what: A copy, fill, launch or wait that is refused because of a capture does not become the last error.
    harm: wrong code
    breaks: The comment of hipGetLastError in hip_runtime_api.h says that it gives the last error that any call in the
      thread returned.
    workaround: Check the code that the call returns.
    needs: [hipStreamBeginCapture*, hip*LastError]
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]
    wherever:
      - calls: [hipDrvMemcpy3D, hipMemcpy2D, hipMemcpy2DArrayToArray, hipMemcpy2DFromArray, hipMemcpy2DToArray,
                hipMemcpyAtoA, hipMemcpyAtoH, hipMemcpyDtoA, hipMemcpyDtoD, hipMemcpyDtoH,
                hipMemcpyHtoA, hipMemcpyHtoD, hipMemcpyParam2D, hipMemcpyPeer, hipMemcpyToArray, hipMemsetD16,
                hipMemsetD32, hipMemsetD8]
        with: [hipErrorStreamCaptureImplicit]
      - calls: [hipMemcpy2DAsync, hipMemcpy2DAsync_spt, hipMemcpy2DFromArrayAsync, hipMemcpy2DFromArrayAsync_spt,
                hipMemcpy2DToArrayAsync, hipMemcpy2DToArrayAsync_spt, hipMemcpyAtoHAsync,
                hipMemcpyDtoDAsync, hipMemcpyDtoHAsync, hipMemcpyHtoAAsync, hipMemcpyHtoDAsync,
                hipMemcpyParam2DAsync, hipMemsetD16Async, hipMemsetD32Async, hipMemsetD8Async,
                hipModuleLaunchCooperativeKernel, hipModuleLaunchKernel, hipExtLaunchKernel, hipExtModuleLaunchKernel]
        with: [hipErrorStreamCaptureInvalidated]
      - calls: [hipDeviceSynchronize]
        with: [hipErrorStreamCaptureUnsupported]
      - calls: [hipFreeAsync, hipMallocAsync, hipMallocFromPoolAsync]
        with: [hipErrorStreamCaptureInvalidated, hipErrorStreamCaptureUnsupported]

  amd-symbol-node-leaves-error:
    what: Changing a node that copies to or from a symbol succeeds, and leaves hipErrorInvalidSymbol as the last error.
    harm: wrong code
    breaks: The comment of hipGetLastError in hip_runtime_api.h says that it gives the last error that any call in the
      thread returned.
    workaround: Call hipGetLastError afterwards, to clear it.
    needs: [hip*LastError]
    fails: check last-error
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol,
                hipGraphMemcpyNodeSetParamsFromSymbol, hipGraphMemcpyNodeSetParamsToSymbol, hipGraphExecUpdate]
        with: [hipSuccess]

  amd-driver-copy-rewrites-description:
    what: The driver-style 3D copies write the kinds and addresses that they work out into the caller's const description.
    harm: wrong data
    breaks: hip_runtime_api.h declares the description const, and marks it as an input.
    workaround: Pass a writable copy of the description, made afresh for each call.
    fails: check const-inputs
    seen: [6.3.3, 6.4.3, 7.2.4]
    wherever:
      - calls: [hipDrvMemcpy3D, hipDrvMemcpy3DAsync]
        with: [pCopy.srcMemoryType, pCopy.srcHost, pCopy.srcDevice,
               pCopy.dstMemoryType, pCopy.dstHost, pCopy.dstDevice]
      - calls: [hipDrvGraphAddMemcpyNode, hipDrvGraphExecMemcpyNodeSetParams]
        with: [copyParams.srcMemoryType, copyParams.srcHost, copyParams.srcDevice,
               copyParams.dstMemoryType, copyParams.dstHost, copyParams.dstDevice]
      - calls: [hipDrvGraphMemcpyNodeSetParams]
        with: [nodeParams.srcMemoryType, nodeParams.srcHost, nodeParams.srcDevice,
               nodeParams.dstMemoryType, nodeParams.dstHost, nodeParams.dstDevice]

  amd-array-row-copy-ignores-host-offset:
    what: hipMemcpyAtoH, hipMemcpyHtoA and their asynchronous forms take any address in pinned or registered memory for
      the start of its allocation.
    harm: wrong data
    breaks: The comment of hipMemcpyAtoH in hip_runtime_api.h says that the pointer is the address of the destination.
    reports: [https://github.com/ROCm/clr/commit/7e152bb0f3b8303713bd116263fb3cd4601df4af]
    workaround: Use pageable memory for the host's end, or the very start of an allocation.
    calls: [hipMemcpyAtoH, hipMemcpyAtoHAsync, hipMemcpyHtoA, hipMemcpyHtoAAsync]
    fails: check buffer-bounds
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0
    wherever:
      - calls: [hipMemcpyAtoH, hipMemcpyAtoHAsync]
        with: [before]

  amd-host-fill-blocks:
    what: An asynchronous fill of host memory returns only when its stream is idle.
    harm: hang
    breaks: The comment of hipMemsetAsync in hip_runtime_api.h says that it is asynchronous to the host.
    workaround: Fill the memory in a host function, with hipLaunchHostFunc.
    avoid: [hipGraphLaunch fill to-pinned|to-registered probed]
    fails: check no-blocking
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0
    wherever:
      - calls: [hipMemsetAsync, hipMemsetAsync_spt, hipMemsetD8Async, hipMemsetD16Async, hipMemsetD32Async,
                hipMemset2DAsync, hipMemset2DAsync_spt, hipMemset3DAsync, hipMemset3DAsync_spt]
        with: [host-memory]

  amd-prefetch-blocks:
    what: hipMemPrefetchAsync returns only when its stream is idle.
    harm: hang
    breaks: The comment of hipMemPrefetchAsync in hip_runtime_api.h says that the move is queued in the stream.
    workaround: Prefetch in an idle stream, or from a thread that may wait.
    fails: check no-blocking
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0
    wherever:
      - calls: [hipMemPrefetchAsync]

  amd-pool-growth-blocks:
    what: An allocation in stream order waits for the streams when its pool has to grow.
    harm: hang
    breaks: The comment of hipMallocAsync in hip_runtime_api.h says that the pointer is returned at once, and AMD's
      change log for 7.11 lists such a wait as a resolved deadlock.
    workaround: Grow the pool before the streams are busy. Make one allocation, raise hipMemPoolAttrReleaseThreshold,
      and then allocate and free the most that you will need.
    fails: check no-blocking
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipMallocAsync, hipMallocFromPoolAsync]

  amd-captured-copy-leaks:
    what: Each captured hipMemcpyAsync keeps about 500 bytes of the heap after its graph is destroyed.
    harm: leak
    breaks: No document speaks of it, but a valid call keeps memory for good.
    workaround: Capture once, and launch the graph many times.
    needs: [hipStreamBeginCapture*]
    avoid: [copy captured repeated]
    fails: check given-back
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipMemcpyAsync]
        with: [heap]

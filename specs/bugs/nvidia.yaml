# The known bugs of CUDA, and of the header that maps HIP onto it. The releases are those of CUDA's runtime library,
# and the driver under each was that of CUDA 13.0. `breaks` cites the comments in CUDA's headers, unless it says HIP's.
# CUDA promises no check of a pointer, so what a null or stray one does is no bug: its case has `nvidia: any`.
# A spec points to one with `bugs: [ID]`. README.md, beside this file, says what each key means.
runtime: nvidia

bugs:
  nvidia-ipc-handle-repeats:
    what: A small allocation gets the very IPC handle of a freed one at its address, while their chunk is still in use.
    harm: wrong data
    breaks: cuda_runtime_api.h says that cudaIpcGetMemHandle gives a unique handle for new memory at an old address.
    workaround: Share only allocations of 2 MiB or more.
    calls: [hipIpcGetMemHandle]
    fails: check
    seen: [13.0]
    sometimes: true

  # HIP's header for NVIDIA

  nvidia-batch-node-type-unnamed:
    what: For a batch node's type, HIP's header asks CUDA's runtime, which has no name for this type of the driver's.
    harm: wrong code
    breaks: HIP's hipGraphNodeGetType gives the type of any node, and hipGraphNodeType has one for batch nodes.
    workaround: Ask CUDA's driver, with cuGraphNodeGetType.
    calls: [hipGraphNodeGetType]
    needs: [hipGraphAddBatchMemOpNode]
    fails: hipErrorUnknown
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-copy-attributes-reversed:
    what: CUDA takes the destination of hipGraphKernelNodeCopyAttributes first, and HIP's header does not swap the two,
      so the copy goes the other way.
    harm: wrong data
    breaks: HIP's hipGraphKernelNodeCopyAttributes copies from its first node to its second. CUDA 12's header says the
      same of its own function, and CUDA 13's has the names the other way round.
    workaround: Pass the destination first on NVIDIA.
    calls: [hipGraphKernelNodeCopyAttributes]
    fails: check destination-changed
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-cpu-id-taken-for-gpu:
    what: HIP's header passes hipCpuDeviceId to CUDA 13 as the number of a GPU.
    harm: wrong code
    breaks: CUDA 12's cudaMemAdvise and cudaMemPrefetchAsync, whose arguments HIP's functions have, take this number for
      the host. CUDA 13 wants a location of the host's type.
    workaround: Call CUDA 13 itself, with a location of the type cudaMemLocationTypeHost.
    calls: [hipMemAdvise, hipMemPrefetchAsync]
    fails: hipErrorInvalidValue
    seen: [13.0]
    first: 13.0

  # Allocation and pools

  nvidia-pitched-size-wraps:
    what: The size of a pitched allocation wraps around, and a small allocation is made.
    harm: wrong code
    breaks: cudaMallocPitch allocates no less than the width times the height.
    workaround: Check that the product of the dimensions fits in a size_t before the call.
    calls: [hipMalloc3D, hipMallocPitch, hipMemAllocPitch]
    fails: hipSuccess
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-trim-to-maximum-empties-pool:
    what: Trimming a pool to the largest size is documented to do nothing, and empties it.
    harm: wrong data
    breaks: cudaMemPoolTrimTo does nothing to a pool that holds less than it is asked to keep.
    workaround: Leave out the call if nothing is to be released.
    calls: [hipMemPoolTrimTo]
    fails: check left-in-pool
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-attach-zero-flags:
    what: hipStreamAttachMemAsync crashes on flags of zero, though it refuses other wrong flags.
    harm: crash
    breaks: cudaStreamAttachMemAsync allows three flags, and lists cudaErrorInvalidValue, the code for a value out of range.
    workaround: Pass one of the three flags, such as hipMemAttachSingle.
    calls: [hipStreamAttachMemAsync]
    fails: crash
    seen: [12.0, 12.4, 12.8, 13.0]

  # Devices

  nvidia-device-name-zero-length:
    what: hipDeviceGetName crashes on a length of 0.
    harm: crash
    breaks: cuDeviceGetName stores no more than `len` bytes, and shortens the name to fit.
    workaround: Pass a length of at least 1.
    calls: [hipDeviceGetName]
    fails: crash
    seen: [12.0, 12.4, 12.8, 13.0]

  # Streams and capture

  nvidia-capture-mode-unchecked:
    what: hipThreadExchangeStreamCaptureMode takes any number as a mode, though a refusal is documented.
    harm: wrong code
    breaks: cudaThreadExchangeStreamCaptureMode knows three modes, and lists cudaErrorInvalidValue for its one argument.
    calls: [hipThreadExchangeStreamCaptureMode]
    fails: hipSuccess
    seen: [12.0, 12.4, 12.8, 13.0]

  # Graphs and launches

  nvidia-copy-node-unknown-memory-type:
    what: A copy node that is described as the driver does may have a memory type that names nothing.
    harm: wrong code
    breaks: cuGraphAddMemcpyNode has the restrictions of cuMemcpy3D, which knows four memory types, and lists
      CUDA_ERROR_INVALID_VALUE.
    calls: [hipDrvGraphAddMemcpyNode, hipDrvGraphMemcpyNodeSetParams]
    fails: hipSuccess
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-exec-flags-omit-priority:
    what: hipGraphExecGetFlags leaves out the flag for nodes' priorities, though the documentation excepts only the
      upload flag.
    harm: wrong data
    breaks: cudaGraphExecGetFlags gives the flags of the instantiation, all but the one for uploading.
    workaround: Keep your own record of the flags.
    calls: [hipGraphExecGetFlags]
    fails: check same-flags
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-launch-with-user-object-leaks:
    what: An executable graph that holds a user object and has been launched keeps about 200 bytes of the heap for good.
    harm: leak
    breaks: cudaGraphExecDestroy destroys the executable graph, and names nothing that outlives it.
    workaround: Instantiate a graph once, and launch that executable graph many times.
    calls: [hipGraphExecDestroy]
    needs: [hipGraphRetainUserObject]
    fails: check given-back
    sometimes: true  # It is close to the smallest leak that the check reports.
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-launch-shape-refusal-code:
    what: A launch whose grid or block is empty or too large is refused with hipErrorInvalidValue. CUDA 12 gives the
      documented code.
    harm: wrong code
    breaks: cudaErrorInvalidConfiguration is the code for too many threads or blocks. cudaLaunchKernel lists it, and does
      not list cudaErrorInvalidValue.
    workaround: Accept either code.
    calls: [hipLaunchCooperativeKernel, hipLaunchKernel, hipLaunchKernelExC]
    fails: hipErrorInvalidValue
    seen: [13.0]
    first: 13.0

  nvidia-cache-config-refusal-code:
    what: hipFuncSetCacheConfig refuses an address that is no kernel's with hipErrorInvalidHandle. CUDA 12 gives the
      documented code.
    harm: wrong code
    breaks: cudaFuncSetCacheConfig answers cudaErrorInvalidDeviceFunction for a function that does not exist, and takes no
      library's kernel.
    workaround: Accept either code.
    calls: [hipFuncSetCacheConfig]
    fails: hipErrorInvalidHandle
    seen: [13.0]
    first: 13.0

  # Copies and variables

  nvidia-pointer-position-in-elements:
    what: In a 3D copy with an array at the other end, a pointer's position is counted in the array's elements, against
      the documentation.
    harm: wrong data
    breaks: cudaMemcpy3D counts each position in the elements of its own side, and those of a pointer are bytes.
    workaround: Leave the pointer's x position at 0, and add the offset in bytes to the pointer.
    calls: [hipGraphAddMemcpyNode, hipMemcpy3D, hipMemcpy3DAsync]
    needs: [hip*Array*]
    fails: data
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-batch-reads-source-late:
    what: hipMemcpyBatchAsync reads a pageable source of 512 KiB after the call has returned, against its documentation.
      At 64 KiB it does not.
    harm: wrong data
    breaks: With cudaMemcpySrcAccessOrderDuringApiCall, cudaMemcpyBatchAsync is done with the source when it returns.
    workaround: Wait for the stream before you change or free the source.
    calls: [hipMemcpyBatchAsync]
    fails: data inside
    sometimes: true  # The host has to overwrite the source before the stream's delay ends.
    seen: [12.8, 13.0]

  nvidia-small-upload-reads-early:
    what: A pinned source of up to 4 KiB is read without waiting for the work that the null stream and the blocking
      streams must finish first.
    harm: wrong data
    breaks: By the page "Stream synchronization behavior" of CUDA's reference, work in the legacy stream waits for the
      blocking streams, and theirs for it.
    workaround: Wait on the host for the work that writes the source, before you call for the copy.
    calls: [hipMemcpyAsync, hipMemcpyHtoDAsync]
    avoid: [hipMemcpyAsync|hipMemcpyHtoDAsync from-pinned|from-registered implicit-wait]
    fails: data inside
    sometimes: true  # The host has to make the call before the other stream's delay ends.
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-array-run-kind-unchecked:
    what: hipMemcpyToArray and hipMemcpyFromArray copy whatever the kind, though only five are documented.
    harm: wrong code
    breaks: cudaMemcpyToArray allows five kinds, and lists cudaErrorInvalidMemcpyDirection.
    calls: [hipMemcpyFromArray, hipMemcpyToArray]
    fails: hipSuccess
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-symbol-lookup-reads-address:
    what: Each function that takes a variable's symbol crashes if it is given the variable's device address.
    harm: crash
    breaks: cudaGetSymbolAddress answers cudaErrorInvalidSymbol for a symbol that it cannot find, and cudaMemcpyToSymbol
      lists that code.
    workaround: Pass the variable itself. With its device address, use hipMemcpy.
    calls: [hipGetSymbolAddress, hipGetSymbolSize, hipGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeToSymbol,
      hipGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol,
      hipGraphMemcpyNodeSetParamsFromSymbol, hipGraphMemcpyNodeSetParamsToSymbol, hipMemcpyFromSymbol,
      hipMemcpyFromSymbolAsync, hipMemcpyToSymbol, hipMemcpyToSymbolAsync]
    fails: crash
    seen: [12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9]
    seen_mended: [13.0]
    mended: 13.0

  # Textures

  nvidia-border-color-unwritten:
    what: The driver leaves the border color unwritten when it describes a texture, and the runtime gives stray bytes in
      its place.
    harm: wrong data
    breaks: cuTexObjectGetTextureDesc gives the texture's description, of which the color is a part where the address mode
      is the border.
    workaround: Keep your own record of the color.
    calls: [hipGetTextureObjectTextureDesc, hipTexObjectGetTextureDesc]
    fails: check border-color
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-texture-view-of-linear-memory:
    what: A view of linear memory is accepted, though the documentation allows a view only of an array.
    harm: wrong code
    breaks: cudaCreateTextureObject allows a view only of an array or a mipmapped array, and lists cudaErrorInvalidValue.
    calls: [hipCreateTextureObject, hipTexObjectCreate]
    fails: hipSuccess
    seen: [12.0, 12.4, 12.8, 13.0]

  nvidia-array-width-wraps:
    what: An array with three dimensions is made for a width of 4 GiB and a few elements, far above every limit.
    harm: wrong code
    breaks: cudaMalloc3DArray lists the range that each side of the extent must lie in.
    calls: [hipArray3DCreate, hipMalloc3DArray, hipMallocMipmappedArray, hipMipmappedArrayCreate]
    fails: hipSuccess
    seen: [13.0]

  nvidia-own-child-crashes:
    what: hipGraphAddChildGraphNode crashes when a graph that has a child is added to itself.
    harm: crash
    breaks: cudaGraphAddChildGraphNode says that the child is cloned in the call, and does not rule the graph itself out.
    workaround: Add a clone of the graph.
    calls: [hipGraphAddChildGraphNode]
    fails: crash
    seen: [13.0]

  nvidia-available-shared-memory-too-large:
    what: With as much dynamic shared memory as is said to be available, fewer blocks fit than were asked for, by CUDA's own
      count of occupancy.
    harm: wrong data
    breaks: cuda_runtime_api.h says that cudaOccupancyAvailableDynamicSMemPerBlock gives the most that allows that many
      blocks on a multiprocessor.
    workaround: Check the answer with hipOccupancyMaxActiveBlocksPerMultiprocessor, and lower it until the blocks fit.
    calls: [hipOccupancyAvailableDynamicSMemPerBlock]
    fails: check they-fit
    seen: [13.0]

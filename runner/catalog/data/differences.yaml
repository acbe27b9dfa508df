# Where the vendors differ and neither has a bug. `hipspec compare` explains a difference by these entries, and
# `hipspec bugs --for` lists them. docs/developing/catalog.md says what each key means.
#
# The answers were measured: CUDA 13.0 on an H200, and HIP 6.3.3 and 7.2.4 on the stand-in driver. The reasons are
# model-labelled, from those answers, both vendors' headers and AMD's source.

# Allocating

unknown-pinned-flag:
  when: Pinned memory is asked for with a flag that does not exist.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: AMD's runtime tests the bits that it knows and ignores the others, without promising to. CUDA refuses them.
  cases:
    unknown-flag: [hipHostMalloc]

empty-allocation-in-capture:
  when: No bytes are allocated during a capture that forbids allocating.
  nvidia: hipSuccess
  amd: hipErrorStreamCaptureUnsupported
  why: AMD's runtime looks for a capture before it looks at the size. CUDA lets an allocation of nothing through.
  cases:
    zero-size-during-capture: [hipHostAlloc, hipHostMalloc, hipMalloc, hipMallocHost]

empty-managed-allocation:
  when: Managed memory of no bytes is allocated.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: HIP refuses a size of 0. CUDA documents the same refusal, but gives a null pointer, and then does not check the
    flags.
  cases:
    zero-size: [hipMallocManaged]
    zero-size-with-wrong-flags: [hipMallocManaged]

free-null-array:
  when: A null array is freed.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA documents that this does nothing, as with cudaFree. AMD's runtime refuses null, so guard the call.
  cases:
    null-array: [hipFreeArray]

free-null-in-stream:
  when: A null pointer is freed in stream order.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: HIP 6 refuses null here although hipFree takes it. HIP 7 does nothing, as CUDA does.
  amd_before: "7.0"
  cases:
    null-ptr: [hipFreeAsync]
    null-ptr-captured: [hipFreeAsync]

cubemap:
  when: A cubemap array is made.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: AMD's runtime has no cubemaps, and refuses the flag as an unknown one.
  cases:
    square-faces: [hipArray3DCreate, hipMalloc3DArray]

bad-channels:
  when: An array's channels are of no format that exists.
  nvidia: hipErrorInvalidChannelDescriptor
  amd: hipErrorInvalidValue
  why: CUDA has a code of its own for a bad description of channels. AMD's allocators give the general one.
  cases:
    bad-channels: [hipMalloc3DArray, hipMallocArray]

null-array:
  when: The array is null.
  nvidia: hipErrorInvalidHandle
  amd: hipErrorInvalidValue
  why: CUDA counts a null array as a bad handle. These functions of AMD's count it as a bad argument.
  cases:
    null-array: [hipArrayDestroy, hipCreateSurfaceObject, hipCreateTextureObject, hipMemcpyFromArray,
      hipMemcpyFromArray_spt, hipMemcpyToArray]

null-destination-array:
  when: The array to copy to is null.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidHandle
  why: AMD's 2D copies count a null array as a bad handle. CUDA counts this one as a bad argument.
  cases:
    null-dst: [hipMemcpy2DArrayToArray]

pool-counts-freed-block:
  when: A pool's block is released with hipFree.
  nvidia: the pool goes on counting it as used
  amd: the pool's used memory falls
  why: CUDA leaves the block in hipMemPoolAttrUsedMemCurrent even once the device is idle, so that figure is no test for
    leaks.
  outputs: []
  cases:
    pooled: [hipFree]

trim-within-a-block:
  when: A pool is trimmed to 16 MiB, which is half of its one block.
  nvidia: 32 MiB stay reserved
  amd: nothing stays reserved
  why: A pool gives back whole blocks, and both vendors document both answers. CUDA keeps at least what was asked for,
    and AMD's runtime at most.
  outputs: []
  cases:
    within-its-one-block: [hipMemPoolTrimTo]

pool-access-for-many:
  when: A list of a pool's accesses is longer than there are devices.
  nvidia: hipSuccess
  amd: hipErrorInvalidDevice
  why: AMD's runtime takes one entry for each device at most. CUDA lets entries repeat.
  cases:
    more-than-there-are-devices: [hipMemPoolSetAccess]

pool-access-nowhere:
  when: A pool's access is set for a location of no type.
  nvidia: hipErrorNotSupported
  amd: hipErrorInvalidValue
  why: CUDA calls the location unsupported. AMD's runtime calls every location but a device a bad argument.
  cases:
    invalid-location: [hipMemPoolSetAccess]

# Copies and fills

empty-copy-of-no-kind:
  when: A copy of nothing has a direction that does not exist.
  nvidia: hipSuccess
  amd: hipErrorInvalidMemcpyDirection
  why: CUDA lets a copy of nothing through unchecked. AMD's runtime checks the direction before the size.
  cases:
    empty-of-no-kind: [hipMemcpy2D, hipMemcpy2DAsync, hipMemcpy2DAsync_spt, hipMemcpy2DFromArray,
      hipMemcpy2DFromArrayAsync, hipMemcpy2DFromArrayAsync_spt, hipMemcpy2DFromArray_spt, hipMemcpy2DToArray,
      hipMemcpy2DToArrayAsync, hipMemcpy2DToArrayAsync_spt, hipMemcpy2DToArray_spt, hipMemcpy2D_spt, hipMemcpy3D,
      hipMemcpy3DAsync, hipMemcpy3DAsync_spt, hipMemcpy3D_spt]
    zero-bytes-of-no-kind: [hipMemcpyAsync, hipMemcpyAsync_spt, hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync,
      hipMemcpyFromSymbolAsync_spt, hipMemcpyFromSymbol_spt, hipMemcpyToSymbol, hipMemcpyToSymbolAsync,
      hipMemcpyToSymbolAsync_spt, hipMemcpyToSymbol_spt]

empty-copy-with-null:
  when: A copy of nothing has a null pointer, array or symbol.
  nvidia: hipSuccess
  amd: hipErrorInvalidHandle or hipErrorInvalidSymbol or hipErrorInvalidValue
  why: CUDA lets a copy of nothing through unchecked. AMD's runtime checks the operands before the size, so skip the
    call for an empty container.
  cases:
    empty-without-array: [hipMemcpy2DFromArray, hipMemcpy2DFromArrayAsync, hipMemcpy2DFromArrayAsync_spt,
      hipMemcpy2DFromArray_spt, hipMemcpy2DToArray, hipMemcpy2DToArrayAsync, hipMemcpy2DToArrayAsync_spt,
      hipMemcpy2DToArray_spt]
    empty-without-pointer: [hipMemcpy2DFromArray, hipMemcpy2DFromArrayAsync, hipMemcpy2DFromArrayAsync_spt,
      hipMemcpy2DFromArray_spt, hipMemcpy2DToArray, hipMemcpy2DToArrayAsync, hipMemcpy2DToArrayAsync_spt,
      hipMemcpy2DToArray_spt]
    empty-between-nulls: [hipMemcpy3D, hipMemcpy3DAsync, hipMemcpy3DAsync_spt, hipMemcpy3DPeer, hipMemcpy3DPeerAsync,
      hipMemcpy3D_spt]
    zero-bytes-without-symbol: [hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync, hipMemcpyFromSymbolAsync_spt,
      hipMemcpyFromSymbol_spt, hipMemcpyToSymbol, hipMemcpyToSymbolAsync, hipMemcpyToSymbolAsync_spt,
      hipMemcpyToSymbol_spt]

empty-copy-with-zero-pitch:
  when: A copy of nothing has a pitch of 0.
  nvidia: hipSuccess
  amd: hipErrorInvalidPitchValue
  why: CUDA lets a copy of nothing through unchecked. AMD's runtime checks the pitch before the size.
  cases:
    empty-with-zero-pitch: [hipMemcpy2DFromArray, hipMemcpy2DFromArrayAsync, hipMemcpy2DFromArrayAsync_spt,
      hipMemcpy2DFromArray_spt, hipMemcpy2DToArray, hipMemcpy2DToArrayAsync, hipMemcpy2DToArrayAsync_spt,
      hipMemcpy2DToArray_spt]
    empty-with-zero-pitches: [hipMemcpy3D, hipMemcpy3DAsync, hipMemcpy3DAsync_spt, hipMemcpy3D_spt]

empty-copy-outside:
  when: A copy of nothing starts outside its array or symbol.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA lets a copy of nothing through unchecked. AMD's runtime holds the offset to the bounds all the same.
  cases:
    empty-and-outside: [hipMemcpy2DArrayToArray, hipMemcpy2DFromArray, hipMemcpy2DFromArrayAsync,
      hipMemcpy2DFromArrayAsync_spt, hipMemcpy2DFromArray_spt, hipMemcpy2DToArray, hipMemcpy2DToArrayAsync,
      hipMemcpy2DToArrayAsync_spt, hipMemcpy2DToArray_spt]
    zero-bytes-past-end: [hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync, hipMemcpyFromSymbolAsync_spt,
      hipMemcpyFromSymbol_spt, hipMemcpyToSymbol, hipMemcpyToSymbolAsync, hipMemcpyToSymbolAsync_spt,
      hipMemcpyToSymbol_spt]

empty-copy-on-no-device:
  when: A peer copy of nothing names a device that does not exist.
  nvidia: hipSuccess
  amd: hipErrorInvalidDevice
  why: CUDA lets a copy of nothing through unchecked. AMD's runtime checks both devices first.
  cases:
    zero-bytes-on-no-device: [hipMemcpyPeer, hipMemcpyPeerAsync]

box-too-large:
  when: A 3D copy is wider than its pitch, or higher than its slices.
  nvidia: hipErrorInvalidPitchValue
  amd: hipErrorInvalidValue
  why: CUDA blames the pitch. AMD's runtime keeps that code for a pitch below xsize, and gives the general one for a box
    that does not fit.
  cases:
    too-wide: [hipGraphAddMemcpyNode, hipGraphMemcpyNodeSetParams, hipMemcpy3D, hipMemcpy3DAsync, hipMemcpy3DAsync_spt,
      hipMemcpy3D_spt]
    too-tall: [hipGraphMemcpyNodeSetParams]
    too-high: [hipMemcpy3D, hipMemcpy3DAsync, hipMemcpy3DAsync_spt, hipMemcpy3D_spt]

xsize-above-pitch:
  when: A pitched pointer's xsize is above its pitch, and the box itself fits.
  nvidia: hipSuccess
  amd: hipErrorInvalidPitchValue or hipErrorInvalidValue
  why: CUDA does not read xsize, the buffer's logical width. AMD's runtime holds it to the pitch, so fill it in.
  cases:
    dst-wider-than-its-pitch: [hipGraphAddMemcpyNode, hipGraphAddNode, hipGraphExecMemcpyNodeSetParams,
      hipGraphExecNodeSetParams, hipGraphMemcpyNodeSetParams, hipGraphNodeSetParams]
    src-wider-than-its-pitch: [hipGraphAddMemcpyNode, hipGraphAddNode, hipGraphExecMemcpyNodeSetParams,
      hipGraphExecNodeSetParams, hipGraphMemcpyNodeSetParams, hipGraphNodeSetParams]
    xsize-above-pitch: [hipMemset3D, hipMemset3DAsync, hipMemset3DAsync_spt, hipMemset3D_spt]

fill-higher-than-slice:
  when: A 3D fill is higher than a slice.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: AMD's runtime checks the number of bytes and not the rows that they span, which is the bug
    amd-2d-fill-bounds-ignore-pitch. This case only shows that nothing beside the rows is written.
  cases:
    too-high-keeps-to-its-columns: [hipMemset3D, hipMemset3DAsync, hipMemset3DAsync_spt, hipMemset3D_spt]

fill-too-deep:
  when: A 3D fill with too many slices is refused.
  nvidia: the slices that fit are set
  amd: nothing is set
  why: CUDA sets one slice at a time, and stops at the first that does not fit. AMD's runtime checks before it starts.
  outputs: []
  cases:
    too-deep: [hipMemset3D, hipMemset3D_spt, hipMemset3DAsync, hipMemset3DAsync_spt]

symbol-offset-outside:
  when: An offset leads past a symbol into other memory.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA promises no check of the offset, and makes this copy. AMD's runtime holds it to the symbol's size.
  cases:
    offset-into-other-memory: [hipMemcpyFromSymbolAsync, hipMemcpyFromSymbolAsync_spt, hipMemcpyToSymbolAsync,
      hipMemcpyToSymbolAsync_spt]

batch-without-attributes:
  when: A batch of copies has no attributes.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA documents that every copy needs a set of attributes, and HIP 7.2 takes none at all. No one call suits both.
  cases:
    no-attributes: [hipMemcpyBatchAsync]

batch-with-attributes:
  when: A batch of copies has attributes.
  nvidia: hipSuccess
  amd: hipErrorNotSupported
  why: HIP supports them only from 7.13 on, while CUDA needs them.
  amd_before: "7.13"
  cases:
    one-attribute: [hipMemcpyBatchAsync]

batch-in-null-stream:
  when: A batch of copies is put in the null stream.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA documents that it must not be the legacy null stream. HIP has no such rule.
  cases:
    null-stream: [hipMemcpyBatchAsync]

batch-without-index:
  when: A batch of copies is given no room for the index of a failing one.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA 13 has no such argument, and HIP requires it before 7.13.
  amd_before: "7.13"
  cases:
    no-failing-index: [hipMemcpyBatchAsync]

# Pointers and managed memory

unknown-pointer:
  when: The attributes of memory that the runtime does not know are asked for.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: AMD's runtime answers hipMemoryTypeUnregistered, for null only from HIP 7 on. So does CUDA, but HIP's header for
    NVIDIA turns that answer into an error.
  cases:
    freed: [hipPointerGetAttributes]
    null-ptr: [hipPointerGetAttributes]
    unregistered: [hipPointerGetAttributes]

attributes-of-null:
  when: Several attributes of a null pointer are asked for.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA treats null like any other address that it does not know. AMD's runtime refuses it first.
  cases:
    null-ptr: [hipDrvPointerGetAttributes]

context-of-pointer:
  when: A pointer's context is asked for.
  nvidia: hipSuccess
  amd: hipErrorNotSupported
  why: AMD's runtime has this attribute from ROCm 6.4.2 on.
  amd_before: "7.0"
  cases:
    context: [hipPointerGetAttribute]

type-of-managed-memory:
  when: The memory type of managed memory is asked for.
  nvidia: hipMemoryTypeDevice
  amd: hipMemoryTypeHost, and after 7.2 hipMemoryTypeManaged
  why: CUDA's driver has no type for managed memory, and counts it as the device's. Ask for
    HIP_POINTER_ATTRIBUTE_IS_MANAGED instead.
  outputs: [data]
  cases:
    memory-type/memory=managed: [hipPointerGetAttribute]

flags-of-pinned-memory:
  when: The flags of pinned memory are read back.
  nvidia: may add hipHostMallocPortable and hipHostMallocMapped
  amd: those that were asked for
  why: On CUDA all pinned memory is portable and mapped, whatever these two flags say.
  outputs: [flagsPtr]
  cases:
    valid/choice=default: [hipHostGetFlags]
    keeps-flags/choice=default: [hipHostMalloc]

synchronous-flag-of-two:
  when: SYNC_MEMOPS is set to 2.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA takes any number but 0 for true. AMD's runtime takes only 0 and 1.
  cases:
    neither-zero-nor-one: [hipPointerSetAttribute]

attribute-of-unknown-pointer:
  when: An attribute is set on pageable or freed memory.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidDevicePointer
  why: AMD's runtime finds no allocation at the address, and blames the pointer. CUDA's driver gives the general code.
  cases:
    freed: [hipPointerSetAttribute]
    pageable: [hipPointerSetAttribute]

advice-for-no-device:
  when: Advice names a device that does not exist.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidDevice
  why: CUDA 13 takes a location where CUDA 12 took a device, and calls a bad one a bad argument. HIP still blames the
    device.
  cases:
    no-such-device: [hipMemAdvise, hipMemAdvise_v2]

# Virtual memory

misaligned-reservation:
  when: A range is reserved at a misaligned address.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA documents that the address must be a multiple of the page size. AMD's runtime takes it as a hint, and does
    not check it.
  cases:
    misaligned-address: [hipMemAddressReserve]

memory-on-no-device:
  when: Physical memory is made on a device that does not exist.
  nvidia: hipErrorInvalidDevice
  amd: hipErrorInvalidValue
  why: HIP 6 has one code for every bad property. HIP 7 blames the device, as CUDA does.
  amd_before: "7.0"
  cases:
    next-device: [hipMemCreate]
    no-such-device: [hipMemCreate]

windows-handle:
  when: Physical memory is made for a Windows handle on Linux.
  nvidia: hipErrorInvalidValue
  amd: hipErrorNotSupported
  why: AMD's runtime calls every kind of handle but a file descriptor unsupported. CUDA calls this one a bad argument.
  cases:
    windows-handle: [hipMemCreate]

usage-of-memory:
  when: The usage of physical memory is read back from its handle.
  nvidia: "0"
  amd: the usage that was asked for
  why: AMD's runtime gives back the properties that it was given. CUDA leaves the usage out.
  outputs: []
  cases:
    for-sparse-arrays: [hipMemCreate]

access-of-no-device:
  when: Access is asked about for a location that is no device.
  nvidia: hipErrorInvalidDevice
  amd: hipErrorInvalidValue
  why: CUDA blames the device. AMD's runtime has one code for all the bad arguments of this function.
  cases:
    invalid-location: [hipMemGetAccess]
    next-device: [hipMemGetAccess]
    no-such-device: [hipMemGetAccess]

granularity-of-nothing:
  when: The granularity is asked for with a bad type, location or device.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA answers without checking these. AMD's runtime checks all three, so fill in the properties before asking.
  cases:
    invalid-location: [hipMemGetAllocationGranularity]
    invalid-type: [hipMemGetAllocationGranularity]
    no-such-device: [hipMemGetAllocationGranularity]

mapping-a-part:
  when: Less than all of some physical memory is mapped.
  nvidia: hipErrorNotSupported
  amd: hipSuccess
  why: AMD's runtime maps the first part of the memory. CUDA maps only all of it.
  cases:
    less-than-the-memory: [hipMemMap]

mapping-at-an-offset:
  when: Physical memory is mapped from an offset.
  nvidia: hipErrorNotSupported
  amd: hipErrorInvalidValue
  why: Neither can do it. CUDA calls it unsupported, and AMD's runtime counts any offset but 0 as a bad argument.
  cases:
    nonzero-offset: [hipMemMap]

unknown-access:
  when: Access is set to a value that does not exist.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: HIP 6 hands the number to its driver unchecked.
  amd_before: "7.0"
  cases:
    unknown-flags: [hipMemSetAccess]

unmapping-twice:
  when: A range is unmapped twice.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA lets a range with nothing mapped be unmapped. HIP 7 refuses it, and HIP 6 crashes.
  amd_since: "7.0"
  cases:
    twice: [hipMemUnmap]

# Streams and captures

flags-of-null-stream:
  when: The null stream's flags are asked for.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA answers for the null stream. AMD's runtime takes null for a missing argument.
  cases:
    null-stream: [hipStreamGetFlags]

asking-a-captured-stream:
  when: A stream that is being captured is asked for its flags or id.
  nvidia: hipErrorStreamCaptureUnsupported
  amd: hipSuccess
  why: CUDA counts these questions among what a capture forbids. AMD's runtime answers them.
  cases:
    capturing: [hipStreamGetFlags, hipStreamGetId]

changing-priority:
  when: A stream's priority is changed.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA can change it. AMD's runtime cannot, so make the stream with hipStreamCreateWithPriority.
  cases:
    priority: [hipStreamSetAttribute]

destroyed-stream:
  when: A stream is used after it was destroyed.
  nvidia: crash
  amd: hipErrorContextIsDestroyed
  why: HIP 6 looks a stream up before it uses it. CUDA does not, and HIP 7 stopped.
  amd_before: "7.0"
  cases:
    destroyed: [hipStreamQuery]

stream-value-in-managed-memory:
  when: A stream writes or waits for a value in managed or pooled memory.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA documents that managed memory cannot be used, and refuses pooled memory too. AMD's runtime takes any memory
    that it knows.
  cases:
    each-memory: [hipStreamWaitValue32, hipStreamWaitValue64]
    memory: [hipStreamWriteValue32, hipStreamWriteValue64]
    whole-allocation: [hipStreamWriteValue32, hipStreamWriteValue64]

stream-write-flags:
  when: A stream writes a value with flags that do not exist.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: HIP documents that it ignores the flags. CUDA checks them.
  cases:
    unknown-flags: [hipStreamWriteValue32, hipStreamWriteValue64]

legacy-stream-per-thread:
  when: hipStreamLegacy is given to a per-thread function of capture.
  nvidia: hipErrorStreamCaptureImplicit or hipErrorStreamCaptureUnsupported
  amd: hipSuccess
  why: AMD's runtime takes it for the thread's own stream, as it does null. For CUDA it stays the legacy stream, which
    cannot be captured, or asked about while a blocking stream is.
  cases:
    legacy-stream: [hipStreamBeginCapture_spt, hipStreamGetCaptureInfo_spt, hipStreamGetCaptureInfo_v2_spt,
      hipStreamIsCapturing_spt]

stream-allocation-beside-capture:
  when: Memory is allocated or freed in one stream while another's capture forbids unsafe calls.
  nvidia: hipErrorStreamCaptureUnsupported
  amd: hipSuccess
  why: No document says whether these calls are unsafe. CUDA takes them to be. AMD's runtime refuses at most beside a
    blocking stream's capture.
  cases:
    forbidden-by-capture: [hipFreeAsync, hipMallocAsync, hipMallocFromPoolAsync]
    forbidden-by-blocking-capture: [hipMallocFromPoolAsync]

pointer-attribute-beside-capture:
  when: A pointer's attribute is set while a capture forbids unsafe calls.
  nvidia: hipErrorStreamCaptureUnsupported
  amd: hipSuccess
  why: Neither vendor documents that a capture forbids it. CUDA refuses it and invalidates the capture, and AMD's
    runtime does not look for one.
  cases:
    forbidden-by-capture: [hipPointerSetAttribute]

upload-in-capture:
  when: A graph is uploaded in a stream that is being captured.
  nvidia: hipErrorStreamCaptureUnsupported
  amd: hipSuccess
  why: CUDA cannot capture an upload. AMD's runtime does not look for a capture here.
  cases:
    stream-being-captured: [hipGraphUpload]

empty-fill-beside-capture:
  when: A synchronous fill of nothing is made while a blocking stream is captured.
  nvidia: hipSuccess
  amd: hipErrorStreamCaptureImplicit
  why: AMD's runtime looks for a capture before it looks at the size. CUDA lets a fill of nothing through.
  cases:
    empty-during-capture: [hipMemset, hipMemset2D, hipMemset3D]

empty-fill-in-capture:
  when: A fill of nothing is captured.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: AMD's runtime makes a node of it, and refuses a node that is empty. CUDA takes it. Neither writes a byte.
  cases:
    captured-and-empty-changes-nothing: [hipMemset2DAsync, hipMemset2DAsync_spt, hipMemset3DAsync, hipMemset3DAsync_spt,
      hipMemsetAsync, hipMemsetAsync_spt, hipMemsetD16Async, hipMemsetD2D16Async, hipMemsetD2D32Async,
      hipMemsetD2D8Async, hipMemsetD32Async, hipMemsetD8Async]

bad-fill-in-capture:
  when: A fill of null, or past the end of its memory, is captured.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: AMD's runtime checks the fill as it makes the node. CUDA's call succeeds, so it is no proof that the fill is
    sound.
  cases:
    captured-null-dst: [hipMemset2DAsync, hipMemset2DAsync_spt, hipMemset3DAsync, hipMemset3DAsync_spt, hipMemsetAsync,
      hipMemsetAsync_spt, hipMemsetD2D16Async, hipMemsetD2D32Async, hipMemsetD2D8Async]
    captured-past-end: [hipMemset2DAsync, hipMemset2DAsync_spt, hipMemset3DAsync, hipMemset3DAsync_spt, hipMemsetAsync,
      hipMemsetAsync_spt, hipMemsetD2D16Async, hipMemsetD2D32Async, hipMemsetD2D8Async]

capture-into-null:
  when: A capture is ended with no room for its graph.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA and HIP 7 end the capture all the same. HIP 6 refuses, and the capture goes on.
  amd_before: "7.0"
  cases:
    null-graph: [hipStreamEndCapture, hipStreamEndCapture_spt]

null-stream-joins-capture:
  when: The null stream waits for a captured event.
  nvidia: hipErrorStreamCaptureImplicit
  amd: hipErrorInvalidHandle
  why: The null stream cannot join a capture. CUDA has a code for that, and HIP 6 gives the one for a bad handle, which
    its header lists.
  amd_before: "7.0"
  cases:
    null-stream-into-capture: [hipStreamWaitEvent]

edge-data:
  when: A capture into a graph is given data for its edges.
  nvidia: hipErrorInvalidValue or hipSuccess
  amd: hipErrorNotSupported
  why: CUDA takes data for each edge, and checks it. AMD's runtime supports none.
  cases:
    edge-data: [hipStreamBeginCaptureToGraph]
    unknown-edge-type: [hipStreamBeginCaptureToGraph]

# Graphs

box-in-executable:
  when: An executable graph's copy is changed to one of several rows.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA documents that both the old copy and the new must have one dimension. AMD's runtime takes any.
  cases:
    large-box: [hipDrvGraphExecMemcpyNodeSetParams, hipGraphExecMemcpyNodeSetParams, hipGraphExecNodeSetParams]
    whole-box: [hipDrvGraphExecMemcpyNodeSetParams, hipGraphExecMemcpyNodeSetParams, hipGraphExecNodeSetParams]

copy-node-without-context:
  when: A copy node is added with a null context.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA does without one. AMD's runtime refuses null, so pass the current context.
  cases:
    null-context: [hipDrvGraphAddMemcpyNode]

copy-node-direction:
  when: A copy node is changed to a direction that it cannot have.
  nvidia: hipErrorInvalidMemcpyDirection
  amd: hipErrorInvalidValue
  why: CUDA blames the direction. These functions of AMD's give the general code.
  cases:
    unknown-kind: [hipGraphExecMemcpyNodeSetParams1D]
    wrong-kind: [hipGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol,
      hipGraphMemcpyNodeSetParamsToSymbol]

xsize-of-copy-node:
  when: A copy node's description is read back.
  nvidia: xsize is not kept
  amd: xsize is as it was given
  why: CUDA has no use for a pitched pointer's logical width, and does not store it.
  outputs: []
  cases:
    valid: [hipGraphMemcpyNodeGetParams]

list-of-no-dependencies:
  when: A free node is given a list of dependencies and a count of 0.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: This one function of AMD's refuses a list that is not null when the count is 0. CUDA ignores the list.
  cases:
    dependencies: [hipGraphAddMemFreeNode]

access-count-without-list:
  when: An allocation node has a count of accesses and no list.
  nvidia: crash
  amd: hipSuccess
  why: Neither defines it. CUDA reads through the null pointer, and AMD's runtime does not while it adds the node.
  cases:
    missing-access-list: [hipGraphAddMemAllocNode]

node-without-kernel:
  when: A kernel node's function is null.
  nvidia: hipErrorInvalidDeviceFunction
  amd: hipErrorInvalidValue
  why: CUDA blames the function, as in a launch. AMD's runtime counts it as a missing argument.
  cases:
    null-function: [hipGraphAddKernelNode, hipGraphExecKernelNodeSetParams, hipGraphKernelNodeSetParams]

node-of-bad-shape:
  when: A kernel node's grid or block is empty or too large.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidConfiguration
  why: AMD's runtime gives a node the code of a launch with that shape, which has changed between releases. CUDA gives
    the general one.
  cases:
    block-too-large: [hipGraphAddKernelNode, hipGraphExecKernelNodeSetParams, hipGraphKernelNodeSetParams]
    empty-block: [hipGraphAddKernelNode]
    empty-grid: [hipGraphAddKernelNode, hipGraphExecKernelNodeSetParams, hipGraphKernelNodeSetParams]

other-child-graph:
  when: An executable's child graph is changed to one with other nodes.
  nvidia: hipErrorGraphExecUpdateFailure
  amd: hipErrorUnknown
  why: CUDA reports a failed update. AMD's runtime makes the same comparison, and has no specific code for it.
  cases:
    node-type-changed: [hipGraphExecChildGraphNodeSetParams]
    one-node-fewer: [hipGraphExecChildGraphNodeSetParams]
    one-node-more: [hipGraphExecChildGraphNodeSetParams]
    the-parent: [hipGraphExecChildGraphNodeSetParams]

other-count-of-operations:
  when: An executable's batch of stream operations is changed to another length.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA keeps the length of the list. AMD's runtime takes another.
  cases:
    count-changed: [hipGraphExecBatchMemOpNodeSetParams]

no-operations:
  when: A node has an empty batch of stream operations.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA takes a batch of nothing. HIP 7 refuses a count of 0.
  amd_since: "7.0"
  cases:
    empty: [hipGraphAddBatchMemOpNode, hipGraphBatchMemOpNodeSetParams]

two-flags:
  when: A graph is instantiated with two flags.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: HIP's header promises no flag. Up to 7.2 it takes one at a time, and AMD's later source takes both, as CUDA does.
  cases:
    two-flags: [hipGraphInstantiateWithFlags]

result-of-a-cycle:
  when: A graph with a cycle is instantiated.
  nvidia: result_out is hipGraphInstantiateInvalidStructure
  amd: result_out is hipGraphInstantiateError
  why: CUDA says that the graph's structure is at fault. AMD's runtime gives the result that it also gives for bad
    flags.
  outputs: []
  cases:
    cycle: [hipGraphInstantiateWithParams]

# Kernels and modules

launch-of-bad-shape:
  when: A launch's grid or block is empty or too large.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidConfiguration
  why: HIP gives the code that CUDA documents, except in 6.4. CUDA 13 does not, which is the bug
    nvidia-launch-shape-refusal-code.
  cases:
    no-blocks: [hipLaunchCooperativeKernel, hipLaunchCooperativeKernel_spt, hipLaunchKernel, hipLaunchKernelExC,
      hipLaunchKernel_spt]
    no-threads: [hipLaunchCooperativeKernel, hipLaunchCooperativeKernel_spt, hipLaunchKernel, hipLaunchKernelExC,
      hipLaunchKernel_spt]
    too-many-blocks: [hipLaunchCooperativeKernel, hipLaunchCooperativeKernel_spt, hipLaunchKernel, hipLaunchKernelExC,
      hipLaunchKernel_spt]
    too-many-threads: [hipLaunchCooperativeKernel, hipLaunchCooperativeKernel_spt, hipLaunchKernel, hipLaunchKernelExC,
      hipLaunchKernel_spt]
    no-threads-in-capture: [hipLaunchKernel, hipLaunchKernel_spt]

module-launch-of-nothing:
  when: A module's kernel is launched with an empty grid or block.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidConfiguration
  why: Before 6.4, HIP gives the code of a launch by the runtime. CUDA's driver has no such code.
  amd_before: "6.4"
  cases:
    empty-block: [hipModuleLaunchCooperativeKernel, hipModuleLaunchKernel]
    empty-grid: [hipModuleLaunchCooperativeKernel, hipModuleLaunchKernel]

listed-launch-of-nothing:
  when: A launch on several devices has an empty grid or block.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidConfiguration
  why: HIP gives the code of a launch by the runtime, and its header lists both. CUDA's driver has no such code.
  cases:
    empty-block: [hipModuleLaunchCooperativeKernelMultiDevice]
    empty-grid: [hipModuleLaunchCooperativeKernelMultiDevice]

null-size-of-shared-memory:
  when: The shared memory that is available is asked for with a null output.
  nvidia: crash
  amd: hipErrorInvalidValue
  why: AMD's runtime checks the pointer. CUDA writes through it, and promises no check.
  cases:
    null-output: [hipOccupancyAvailableDynamicSMemPerBlock]

not-a-kernel:
  when: The address of something else is given for a kernel.
  nvidia: hipErrorInvalidHandle
  amd: hipErrorInvalidDeviceFunction or hipErrorInvalidSymbol
  why: From 12.8 on, CUDA takes any address that it does not know for a library's kernel, and so finds a bad handle.
    AMD's runtime reports its failed search for the function.
  cases:
    not-a-kernel: [hipFuncGetAttributes, hipFuncSetAttribute, hipLaunchCooperativeKernel,
      hipLaunchCooperativeKernel_spt, hipLaunchKernel, hipLaunchKernel_spt,
      hipOccupancyMaxActiveBlocksPerMultiprocessor, hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags]

null-kernel-in-capture:
  when: A launch of a null function is captured.
  nvidia: hipErrorInvalidDeviceFunction
  amd: hipErrorInvalidValue
  why: HIP 6 gives the code of a kernel node with no function. HIP 7 gives that of a launch, as CUDA does.
  amd_before: "7.0"
  cases:
    null-function-in-capture: [hipLaunchKernel, hipLaunchKernel_spt]

null-among-arguments:
  when: The address of one of a kernel's arguments is null.
  nvidia: hipErrorInvalidValue
  amd: crash
  why: HIP asks for the address of each argument, and reads through what it is given. CUDA checks each.
  cases:
    null-argument: [hipGraphAddKernelNode, hipGraphExecKernelNodeSetParams, hipGraphKernelNodeSetParams,
      hipModuleLaunchCooperativeKernel, hipModuleLaunchKernel]
    null-among-arguments: [hipLaunchCooperativeKernel, hipLaunchCooperativeKernel_spt, hipLaunchKernel,
      hipLaunchKernelExC, hipLaunchKernel_spt]

null-launch-attributes:
  when: A launch has a count of attributes and no list.
  nvidia: hipErrorInvalidValue
  amd: crash
  why: HIP takes the count on trust, and reads through the null pointer. CUDA checks it.
  cases:
    null-attributes: [hipLaunchKernelExC]

unknown-launch-attribute:
  when: A launch has an attribute that does not exist.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidConfiguration
  why: HIP's header names no code, and 7.2 blames the configuration for every list that it does not act on.
  cases:
    no-such-attribute: [hipLaunchKernelExC]

cooperative-shared-memory:
  when: A cooperative launch asks for more shared memory than a block has.
  nvidia: hipErrorCooperativeLaunchTooLarge
  amd: hipErrorInvalidValue
  why: CUDA reports that the blocks cannot all be resident. AMD's runtime refuses the size, as in any launch from a
    module.
  cases:
    too-much-shared-memory: [hipModuleLaunchCooperativeKernel]

null-kernel-or-library:
  when: The kernel or the library is null.
  nvidia: hipErrorInvalidHandle
  amd: hipErrorInvalidValue
  why: CUDA's driver counts null as a bad handle. These functions of AMD's count it as a missing argument.
  cases:
    null-library: [hipLibraryEnumerateKernels, hipLibraryGetKernel, hipLibraryGetKernelCount]
    null-kernel: [hipKernelGetLibrary, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
      hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, hipModuleOccupancyMaxPotentialBlockSize,
      hipModuleOccupancyMaxPotentialBlockSizeWithFlags]

negative-block-limit:
  when: A block size is asked for under a negative limit.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: AMD's runtime takes a limit below 1 for none. CUDA takes only 0 so.
  cases:
    negative-limit: [hipModuleOccupancyMaxPotentialBlockSize, hipModuleOccupancyMaxPotentialBlockSizeWithFlags]

compiler-option:
  when: A library is loaded with an option for the compiler.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: HIP documents these options as CUDA's alone, and refuses any.
  cases:
    compiler-option: [hipLibraryLoadData]

unknown-library-option:
  when: A library is loaded with an option that does not exist.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: AMD's runtime reads none of a library's options. CUDA checks them.
  cases:
    no-such-library-option: [hipLibraryLoadData]

kernel-as-variable:
  when: A module is asked for a variable by the name of a kernel.
  nvidia: hipErrorInvalidValue
  amd: hipErrorNotFound
  why: AMD's runtime looks among the variables only, and finds nothing. CUDA tells this from a name that the module
    lacks.
  cases:
    name-of-a-kernel: [hipModuleGetGlobal]

constant-memory-of-kernel:
  when: The constant memory of a kernel that uses none is asked for.
  nvidia: all that its code object has
  amd: "0"
  why: CUDA counts the code object's constant memory for each of its kernels.
  outputs: []
  cases:
    uses-none/which=constant-memory: [hipFuncGetAttribute]
    constant-memory: [hipFuncGetAttributes]

default-carve-out:
  when: A kernel's preferred share of shared memory is read before any is set.
  nvidia: "-1"
  amd: "0"
  why: CUDA has -1 for no preference. On AMD the carve-out is a hint that need not be kept, and reads as 0.
  outputs: []
  cases:
    carve-out: [hipFuncGetAttribute]
    valid: [hipFuncGetAttributes]

cache-preference-of-kernel:
  when: A kernel prefers more cache to shared memory.
  nvidia: fewer of its blocks fit
  amd: as many blocks fit
  why: CUDA takes the cache out of shared memory. AMD's runtime leaves the split as it is.
  outputs: []
  cases:
    valid/split=hipFuncCachePreferL1: [hipFuncSetCacheConfig]
    valid/split=hipFuncCachePreferEqual: [hipFuncSetCacheConfig]

# Textures and surfaces

anisotropy-and-bias:
  when: A texture has anisotropy or a bias of its level.
  nvidia: hipSuccess
  amd: hipErrorNotSupported
  why: AMD's runtime does not set these fields of the hardware's sampler, and refuses any value but 0.
  cases:
    anisotropic: [hipCreateTextureObject, hipTexObjectCreate]
    level-bias: [hipCreateTextureObject, hipTexObjectCreate]

bad-texture:
  when: A texture has a null argument, or linear memory that it cannot use.
  nvidia: hipErrorInvalidValue
  amd: hipErrorInvalidChannelDescriptor
  why: From HIP 7 on, AMD's runtime blames the channels for these, whatever is wrong with them. HIP 6 gives CUDA's code.
  amd_since: "7.0"
  cases:
    linear-misaligned: [hipCreateTextureObject, hipTexObjectCreate]
    linear-null: [hipCreateTextureObject]
    linear-too-long: [hipCreateTextureObject]
    null-output: [hipCreateTextureObject]
    null-resource: [hipCreateTextureObject]
    linear-with-no-channels: [hipTexObjectCreate]

null-texture-description:
  when: The pointer to a texture's description is null.
  nvidia: hipErrorInvalidHandle
  amd: hipErrorInvalidChannelDescriptor or hipErrorInvalidValue
  why: CUDA reports a bad handle for this argument. AMD's runtime gives the same code as for the function's other null
    arguments.
  cases:
    null-sampler: [hipCreateTextureObject]
    null-output: [hipGetTextureObjectTextureDesc]

texture-without-channels:
  when: A texture's memory is described with no channels.
  nvidia: hipErrorInvalidChannelDescriptor
  amd: hipErrorInvalidValue
  why: CUDA blames the channels. AMD's runtime gives the general code for pitched memory, and before HIP 7 for linear
    memory too.
  cases:
    linear-with-no-channels: [hipCreateTextureObject]
    pitched-with-no-channels: [hipCreateTextureObject]

surface-of-no-array:
  when: A surface's array is described as linear memory.
  nvidia: hipErrorInvalidChannelDescriptor
  amd: hipErrorInvalidValue
  why: AMD's runtime refuses every resource but an array at once. CUDA blames the channels, which such a description
    lacks.
  cases:
    array-called-something-else: [hipCreateSurfaceObject]

view-into-null:
  when: A texture's view is asked for with no room for it.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA does not say what happens, and reports success. AMD's runtime checks the pointer.
  cases:
    null-output: [hipGetTextureObjectResourceViewDesc]

# Devices, contexts and errors

null-unchecked-by-cuda:
  when: A pointer to a value, a list or a description is null.
  nvidia: crash
  amd: hipErrorInvalidConfiguration or hipErrorInvalidValue
  why: CUDA follows these pointers unchecked. AMD's runtime tests them, so a program that counts on the refusal crashes
    on NVIDIA.
  cases:
    null-ptr: [hipGetSymbolAddress]
    null-size: [hipGetSymbolSize]
    null-parameters: [hipGraphExecKernelNodeSetParams]
    null-value: [hipGraphKernelNodeGetAttribute, hipGraphKernelNodeSetAttribute, hipMemPoolSetAttribute,
      hipStreamSetAttribute]
    null-config: [hipLaunchKernelExC]
    null-flags: [hipMemPoolGetAccess]
    null-list: [hipMemPoolSetAccess]
    null-mode: [hipThreadExchangeStreamCaptureMode]

null-unchecked-by-amd:
  when: A function of contexts is given no room for its answer.
  nvidia: hipErrorInvalidValue
  amd: crash
  why: AMD's runtime stores through the pointer unchecked, and HIP's header lists no code for null. CUDA's driver tests
    it.
  cases:
    null-output: [hipCtxCreate, hipCtxGetCurrent, hipCtxGetSharedMemConfig]

context-on-no-device:
  when: A context is made on a device that does not exist.
  nvidia: hipErrorInvalidDevice
  amd: hipErrorInvalidValue
  why: CUDA blames the device. AMD's check of the number gives the general code.
  cases:
    no-such-device: [hipCtxCreate]

optional-state:
  when: Only one of a primary context's flags and state is asked for.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: AMD's runtime skips an output that is null. CUDA needs both.
  cases:
    without-flags: [hipDevicePrimaryCtxGetState]
    without-state: [hipDevicePrimaryCtxGetState]

nothing-at-address:
  when: No device is at a PCI address.
  nvidia: hipErrorInvalidDevice
  amd: hipErrorInvalidValue
  why: CUDA blames the device. AMD's runtime gives the code that it gives for an address that it cannot read.
  cases:
    nothing-there: [hipDeviceGetByPCIBusId]

printf-buffer:
  when: The size of the buffer of printf is asked for.
  nvidia: hipSuccess
  amd: hipErrorUnsupportedLimit
  why: AMD's runtime has limits for the stack and the heap, and none for this buffer.
  cases:
    printf-buffer: [hipDeviceGetLimit]

negative-room:
  when: A device's name is asked for with a negative length.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA does not say what happens, and reports success. AMD's runtime checks the length.
  cases:
    negative-room: [hipDeviceGetName]

own-peer:
  when: A device is made its own peer.
  nvidia: hipErrorPeerAccessUnsupported
  amd: hipErrorInvalidDevice
  why: AMD's runtime blames the device for every peer that cannot be reached. CUDA has a code for unsupported access.
  cases:
    itself: [hipDeviceEnablePeerAccess]

no-such-function:
  when: The address of a function that does not exist is asked for.
  nvidia: hipSuccess
  amd: hipErrorInvalidValue
  why: CUDA succeeds with a null address, and AMD's runtime refuses. Both set the status, so test that.
  cases:
    no-such-function: [hipGetDriverEntryPoint, hipGetDriverEntryPoint_spt, hipGetProcAddress]

future-version:
  when: A function's address is asked for as of a future version.
  nvidia: hipErrorInvalidValue
  amd: hipSuccess
  why: CUDA 13 refuses a version above its driver's. AMD's runtime gives its newest variant.
  cases:
    version-from-the-future: [hipGetProcAddress]

default-scheduling:
  when: A device's flags are read before any are set.
  nvidia: hipDeviceScheduleAuto
  amd: hipDeviceScheduleSpin
  why: AMD's runtime starts with spinning as a device's setting, where CUDA starts with the automatic choice.
  outputs: [flags]
  cases:
    valid: [hipGetDeviceFlags]

cache-preference-of-device:
  when: A device's preference for cache is set, and read back.
  nvidia: the preference
  amd: hipFuncCachePreferNone
  why: AMD's runtime checks the preference and drops it. From 7.18 on it keeps it, on those devices that have a split.
  amd_before: "7.18"
  outputs: []
  cases:
    valid: [hipDeviceSetCacheConfig]

encoding-of-versions:
  when: The runtime's or the driver's version is asked for.
  nvidia: 1,000 × major + 10 × minor
  amd: 10,000,000 × major + 100,000 × minor + build
  why: Each vendor has its own encoding and its own releases, and AMD has no separate version of the driver. A threshold
    for one means nothing on the other.
  outputs: []
  cases:
    valid: [hipDriverGetVersion, hipRuntimeGetVersion]

names-of-errors:
  when: An error's name is asked for.
  nvidia: CUDA's name, such as cudaErrorInvalidValue or CUDA_ERROR_INVALID_VALUE
  amd: HIP's name, such as hipErrorInvalidValue
  why: On NVIDIA the name comes from CUDA's runtime or driver, so compare codes and not names.
  outputs: [errorString]
  cases:
    valid: [hipDrvGetErrorName, hipGetErrorName]
    no-such-code: [hipGetErrorName]

success-clears-error:
  when: The last error is read after a later call has succeeded.
  nvidia: the error
  amd: hipSuccess
  why: Before HIP 7 every call replaces the last error, so read it straight after the call in question.
  amd_before: "7.0"
  outputs: []
  cases:
    after-a-success: [hipGetLastError, hipPeekAtLastError]

not-ready-is-an-error:
  when: The last error is read after a query has answered that work is not ready.
  nvidia: hipSuccess
  amd: hipErrorNotReady
  why: Before HIP 7 every call's code becomes the last error, even this one, which is no error.
  amd_before: "7.0"
  cases:
    after-not-ready: [hipGetLastError, hipPeekAtLastError]

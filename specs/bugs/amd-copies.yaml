# AMD's HIP runtime: copies and fills. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-pitched-memory-has-one-slice:
    what: Memory from hipMallocPitch is taken to be one slice deep, so a 3D copy with a z of 1 is refused.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemcpy3D asks only that each object holds the box, whichever function allocated
      it.
    workaround: Allocate with hipMalloc3D.
    calls: [hipGraphAddMemcpyNode, hipMemcpy3D, hipMemcpy3DAsync, hipMemcpy3DPeer, hipMemcpy3DPeerAsync]
    needs: [hipM*llocPitch]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-array-offset:
    what: The node of a captured copy of an array takes the offset in bytes for one in elements, so its launch crashes
      or the graph cannot be instantiated.
    harm: crash
    breaks: The comment of hipMemcpyHtoAAsync in hip_runtime_api.h gives the offset in bytes.
    workaround: Make a copy that has an offset in the array outside the capture.
    calls: [hipMemcpy2DFromArrayAsync, hipMemcpy2DToArrayAsync, hipMemcpyAtoHAsync, hipMemcpyHtoAAsync]
    needs: [hipStreamBeginCapture*]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-empty-array-copy-divides-by-zero:
    what: A copy of no bytes to or from a one-dimensional array does not return early. With device or managed memory it
      divides by zero, and otherwise it is refused.
    harm: crash
    breaks: No document speaks of it, but a valid call crashes, or is refused though the other copies and CUDA take it.
    reports: [https://github.com/ROCm/clr/commit/7e152bb0f3b8303713bd116263fb3cd4601df4af]
    workaround: Leave out the call if there are no bytes to copy.
    calls: [hipMemcpyAtoA, hipMemcpyAtoD, hipMemcpyAtoH, hipMemcpyAtoHAsync, hipMemcpyDtoA, hipMemcpyHtoA,
      hipMemcpyHtoAAsync]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-synchronous-copy-ignores-capture:
    what: Unlike their twins, hipDrvMemcpy2DUnaligned, hipMemcpyAtoD, hipMemcpy3DPeer and HIP 6's hipMemcpyPeer do not
      look for a capture.
    harm: wrong data
    breaks: HIP's manual, under HIP graphs, says that a synchronous call in the default stream gives an error during a
      capture.
    reports: [https://github.com/ROCm/clr/commit/81051f3520904342e220b269f0e015923f726073]
    workaround: Make synchronous copies before the capture begins, or after it has ended.
    calls: [hipDrvMemcpy2DUnaligned, hipMemcpy3DPeer, hipMemcpyAtoD, hipMemcpyPeer]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-driver-3d-copy-ignores-capture:
    what: hipDrvMemcpy3DAsync ignores a capture, and makes the copy at once.
    harm: wrong data
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream becomes a node, and is done when the
      graph is launched.
    workaround: Use hipMemcpy3DAsync, which is captured.
    calls: [hipDrvMemcpy3DAsync]
    needs: [hipStreamBeginCapture*]
    avoid: [hipDrvMemcpy3DAsync captured]
    fails: check has-a-node
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-2d-copy-bounds-ignore-offset:
    what: The bounds check of a 2D copy ignores how far into its allocation the pointer is.
    harm: wrong code
    breaks: The comment of hipMemcpy2D in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out of
      range.
    workaround: Check yourself that the last row ends inside the allocation.
    calls: [hipMemcpy2D, hipMemcpy2DAsync]
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-array-copy-bounds-ignore-offset:
    what: The bounds check of a copy between an array and device memory ignores how far into its allocation the pointer
      is.
    harm: wrong code
    breaks: The comment of hipMemcpyAtoD in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out
      of range.
    workaround: Check yourself that the copy ends inside the allocation.
    calls: [hipMemcpyAtoD, hipMemcpyDtoA]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pageable-to-array-overwrites-row:
    what: A 3D copy from pageable memory to an array pins whole slices, even into an unreadable page after the source.
      When that fails, its fallback takes the array's pitches to be 0, and writes every row over the first.
    harm: wrong data
    breaks: No document speaks of it, but a valid call corrupts the array.
    workaround: Copy from pinned memory.
    calls: [hipMemcpy3D, hipMemcpy3DAsync]
    needs: [hip*Array*]
    avoid:
      - copy to-array from-pageable
      - copy from-array to-pageable
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-3d-batch-access-order-unread:
    what: hipMemcpy3DBatchAsync does not read the access order.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemcpy3DBatchAsync says that a copy with no valid access order is refused as an
      invalid value.
    calls: [hipMemcpy3DBatchAsync]
    fails: hipSuccess
    seen: [7.2.4]

  amd-3d-batch-operand-type-unchecked:
    what: hipMemcpy3DBatchAsync does not check an operand's type. For one that names nothing, the answer depends on what
      the stack held before the call.
    harm: crash
    breaks: The comment of hipMemcpy3DBatchAsync in hip_runtime_api.h lists hipErrorInvalidValue, the code for an
      argument out of range.
    workaround: Set the type of both operands of every copy.
    calls: [hipMemcpy3DBatchAsync]
    fails: [crash, hipErrorInvalidPitchValue]
    seen: [7.2.4]
    sometimes: true

  amd-3d-batch-null-failing-index:
    what: hipMemcpy3DBatchAsync writes through a null pointer for the failing index.
    harm: crash
    breaks: The comment of hipMemcpy3DBatchAsync in hip_runtime_api.h lists hipErrorInvalidValue, the code for a null
      argument.
    workaround: Pass the address of a variable for the index.
    calls: [hipMemcpy3DBatchAsync]
    fails: crash
    seen: [7.2.4]

  amd-3d-peer-copy-ignores-stream:
    what: hipMemcpy3DPeerAsync makes the copy in the null stream, whichever is given, and waits for it.
    harm: wrong data
    breaks: The comment of hipMemcpy3DPeerAsync in hip_runtime_api.h says that the copy is asynchronous, and queued in
      the given stream.
    workaround: Wait for the stream first, with hipStreamSynchronize, and take the copy for a synchronous one.
    fails: [data inside, check no-blocking]
    seen: [7.2.4]
    sometimes: true
    wherever:
      - calls: [hipMemcpy3DPeerAsync]

  amd-captured-row-copy-has-no-kind:
    what: The node of a captured hipMemcpyHtoAAsync or hipMemcpyAtoHAsync is taken to go from host to host, so with
      pageable memory its launch follows a null pointer. HIP 7.2.4 has it only in the first.
    harm: crash
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream becomes a node, and is done when the
      graph is launched.
    workaround: Use pinned memory for the host's end.
    calls: [hipMemcpyAtoHAsync, hipMemcpyHtoAAsync]
    needs: [hipStreamBeginCapture*]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pitched-copy-stops-at-seam:
    what: A copy of a rectangle, a box or an array is refused if it goes on from one mapping into the next.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    workaround: Split the copy where one mapping ends, or back the range with one mapping.
    calls: [hipDrvMemcpy2DUnaligned, hipDrvMemcpy3D, hipDrvMemcpy3DAsync, hipMemcpy2D, hipMemcpy2DAsync, hipMemcpy3D,
      hipMemcpy3DAsync, hipMemcpyAtoD, hipMemcpyDtoA, hipMemcpyParam2D, hipMemcpyParam2DAsync]
    needs: [hipMemMap]
    avoid: [copy pitched to-seamed|from-seamed]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-array-copy-stops-at-seam:
    what: hipMemcpyAtoD and hipMemcpyDtoA refuse some runs that go on from one mapping into the next.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    workaround: Split the copy where one mapping ends, or back the range with one mapping.
    calls: [hipMemcpyAtoD, hipMemcpyDtoA]
    needs: [hipMemMap]
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-captured-2d-description-misread:
    what: In a capture, hipMemcpyParam2DAsync takes a host pointer that is not null whatever the memory type, and takes
      unified memory to be the host's.
    harm: wrong data
    breaks: CUDA's documentation of cuMemcpy2DAsync says that the memory type picks the pointer, and that unified memory
      is at the device pointer.
    workaround: Name each end as host or device memory, never as unified, and set the pointers that it does not use to
      null.
    calls: [hipMemcpyParam2DAsync]
    needs: [hipStreamBeginCapture*]
    fails: [data, data in decoy]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-empty-copy-refused:
    what: A copy of no bytes is refused in a capture, though it is accepted outside one, and by CUDA.
    harm: wrong code
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream becomes a node, and is done when the
      graph is launched.
    workaround: Leave out the call if there are no bytes to copy.
    calls: [hipMemcpyAsync, hipMemcpyDtoDAsync, hipMemcpyDtoHAsync, hipMemcpyHtoDAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-captured-empty-rectangle-crashes:
    what: A captured copy of an empty rectangle or box becomes a node whose launch crashes or never returns.
    harm: crash
    breaks: No document speaks of it, but a valid call makes a graph that crashes or hangs.
    reports: [https://github.com/ROCm/clr/commit/db8527f6554bb2fa01804b559a90139bd35615c4]
    workaround: Leave out the call if a dimension is 0.
    calls: [hipMemcpy2DAsync]
    needs: [hipStreamBeginCapture*]
    fails: [crash, hang]
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    sometimes: true
    mended: 7.0

  amd-captured-3d-copy-null-description:
    what: In a capture, hipMemcpy3DAsync reads through a null description.
    harm: crash
    breaks: The comment of hipMemcpy3DAsync in hip_runtime_api.h lists hipErrorInvalidValue, the code for a null
      argument.
    workaround: Check the description for null before the call.
    calls: [hipMemcpy3DAsync]
    needs: [hipStreamBeginCapture*]
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-peer-copy-ignores-capture:
    what: hipMemcpyPeerAsync and hipMemcpy3DPeerAsync make the copy at once, though their stream is being captured.
    harm: wrong data
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream is not carried out.
    workaround: For a run of bytes, use hipMemcpyAsync with hipMemcpyDeviceToDevice, which is captured.
    calls: [hipMemcpy3DPeerAsync, hipMemcpyPeerAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-peer-copy-leaves-null-stream:
    what: If both ends are on one other device, hipMemcpyPeer works in that device's null stream, and the current
      device's does not wait for it.
    harm: wrong data
    breaks: CUDA's documentation of cudaMemcpyPeer orders the copy with all earlier and later work of the current
      device, as well as of both ends.
    workaround: Make the other device current and call hipDeviceSynchronize, before the copy's result is used.
    calls: [hipMemcpyPeer]
    avoid: [hipMemcpyPeer far]
    fails: data unwritten
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-copy-ignores-sync-memops:
    what: A copy of a run of bytes within a device returns before it is done, though both ends have
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS.
    harm: wrong data
    breaks: driver_types.h says that with HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS each synchronous operation on the memory is
      waited for.
    reports: [https://github.com/ROCm/clr/commit/7d0ff387e9cbe9b2cb8efec402dc365187030cd7]
    workaround: Call hipDeviceSynchronize after the copy.
    calls: [hipMemcpy, hipMemcpyDtoD, hipMemcpyFromSymbol, hipMemcpyToSymbol]
    needs: [hipPointerSetAttribute]
    fails: hipErrorNotReady
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    sometimes: true
    mended: 6.4

  amd-other-copies-ignore-sync-memops:
    what: hipMemcpyPeer and the copies of rectangles and boxes return before they are done, though both ends have
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS.
    harm: wrong data
    breaks: driver_types.h says that with HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS each synchronous operation on the memory is
      waited for.
    workaround: Call hipDeviceSynchronize after the copy, on each device that it touches.
    calls: [hipDrvMemcpy2DUnaligned, hipDrvMemcpy3D, hipMemcpy2D, hipMemcpy3D, hipMemcpyParam2D, hipMemcpyPeer]
    needs: [hipPointerSetAttribute]
    fails: hipErrorNotReady
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-copy-with-stream-returns-early:
    what: hipMemcpyWithStream does not wait for its stream if the copy stays on one device.
    harm: wrong data
    breaks: ROCm 10.1's reference for hipMemcpyWithStream, in hipfort, likens it to hipMemcpyAsync followed by
      hipStreamSynchronize. The header of 7.2.4 does not say so yet.
    workaround: Call hipStreamSynchronize after the copy.
    calls: [hipMemcpyWithStream]
    fails: data unwritten
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-pitched-upload-reads-late:
    what: An asynchronous copy of a rectangle, a box or an array reads a pageable source after the call has returned.
    harm: wrong data
    breaks: The comment of hipMemcpy2DAsync in hip_runtime_api.h says that a copy of host memory that is not pinned is
      synchronous.
    workaround: Wait for the stream before you change or free the source.
    calls: [hipDrvMemcpy3DAsync, hipMemcpy2DAsync, hipMemcpy2DToArrayAsync, hipMemcpy3DAsync, hipMemcpyHtoAAsync,
      hipMemcpyParam2DAsync]
    fails: data inside
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-array-freed-twice-after-far-copy:
    what: Once a stream of another device has copied to or from an array, hipFreeArray frees some of its memory twice.
    harm: crash
    breaks: No document speaks of it, but a valid call corrupts the heap.
    workaround: Copy an array only in a stream of its own device, with that device current.
    calls: [hipDrvMemcpy3D, hipDrvMemcpy3DAsync, hipMemcpy2DArrayToArray, hipMemcpy2DFromArray,
      hipMemcpy2DFromArrayAsync, hipMemcpy2DToArray, hipMemcpy2DToArrayAsync, hipMemcpy3D, hipMemcpy3DAsync,
      hipMemcpyAtoA, hipMemcpyAtoD, hipMemcpyDtoA, hipMemcpyFromArray, hipMemcpyToArray]
    fails: crash in clean-up
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    sometimes: true
    mended: 6.4

  amd-far-array-row-copy-misses:
    what: In a stream of another device than the array's, hipMemcpyAtoH, hipMemcpyHtoA and their asynchronous forms use
      an array that the device makes for itself.
    harm: wrong data
    breaks: No document speaks of it, but a valid call copies the wrong bytes.
    reports: [https://github.com/ROCm/clr/commit/7e152bb0f3b8303713bd116263fb3cd4601df4af]
    workaround: Copy an array only in a stream of its own device, with that device current.
    calls: [hipMemcpyAtoH, hipMemcpyAtoHAsync, hipMemcpyHtoA, hipMemcpyHtoAAsync]
    fails: data inside
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-captured-copy-refusal-not-recorded:
    what: When a copy, or hipMemsetD8Async or its kin, is being captured and is refused for its arguments, that does not
      become the last error.
    harm: wrong code
    breaks: The comment of hipGetLastError in hip_runtime_api.h says that it gives the last error that any call in the
      thread returned.
    workaround: Check the code that the call returns.
    calls: [hipMemcpy2DAsync, hipMemcpy2DFromArrayAsync, hipMemcpy2DToArrayAsync, hipMemcpyAtoHAsync,
      hipMemcpyDtoDAsync, hipMemcpyDtoHAsync, hipMemcpyHtoAAsync, hipMemcpyHtoDAsync, hipMemcpyParam2DAsync,
      hipMemsetD16Async, hipMemsetD32Async, hipMemsetD8Async]
    needs: [hipStreamBeginCapture*, hip*LastError]
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-copy-bounds:
    what: A captured copy of a rectangle, a box or an array may leave its allocation.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemcpy3D says that each object must hold the whole box, and HIP's header lists
      hipErrorInvalidValue for these copies.
    reports:
      - https://github.com/ROCm/clr/commit/db8527f6554bb2fa01804b559a90139bd35615c4
      - https://github.com/ROCm/clr/commit/269ec5425248720cffa90355654c772f9d77819a
    workaround: Check yourself that the copy ends inside both allocations.
    calls: [hipMemcpy2DAsync, hipMemcpy2DFromArrayAsync, hipMemcpy2DToArrayAsync, hipMemcpy3DAsync, hipMemcpyAtoHAsync,
      hipMemcpyHtoAAsync, hipMemcpyParam2DAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-managed-copy-node-runs-early:
    what: A node that copies a rectangle or box with hipMemcpyDeviceToDevice to or from managed memory starts its copy
      when the graph is instantiated, and nothing waits for it.
    harm: wrong data
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream becomes a node, and is done when the
      graph is launched.
    workaround: Give the copy the kind hipMemcpyDefault.
    calls: [hipMemcpy2DAsync, hipMemcpy3DAsync, hipMemcpyParam2DAsync]
    needs: [hipGraphLaunch*]
    fails: data
    seen: [6.4.3, 7.2.4]
    sometimes: true
    first: 6.4

  amd-per-thread-2d-copy-waits-for-others:
    what: hipMemcpy2D_spt waits for other blocking streams, as a copy in the null stream does.
    harm: hang
    breaks: HIP's programming manual says that the per-thread default stream does not wait for streams that the program
      created.
    workaround: Use hipMemcpy2DAsync in hipStreamPerThread, and then wait for that stream.
    calls: [hipMemcpy2D_spt]
    fails: check no-blocking
    seen: [6.4.3]
    seen_mended: [7.2.4]
    first: 6.4
    mended: 7.0

  amd-array-to-array-null-destination:
    what: hipMemcpyAtoA follows a null destination.
    harm: crash
    breaks: The comment of hipMemcpyAtoA in hip_runtime_api.h lists hipErrorInvalidValue, the code for a null argument.
    workaround: Check the destination for null before the call.
    calls: [hipMemcpyAtoA]
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-2d-copy-null-description:
    what: A 2D copy that is described as the driver does reads pCopy with no check for null.
    harm: crash
    breaks: The comment of hipDrvMemcpy2DUnaligned in hip_runtime_api.h lists hipErrorInvalidValue, the code for a null
      argument.
    workaround: Check the description for null before the call.
    calls: [hipDrvMemcpy2DUnaligned, hipMemcpyParam2D, hipMemcpyParam2DAsync]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-array-run-wrong-pitch:
    what: hipMemcpyToArray and hipMemcpyFromArray take the buffer's rows to be as many bytes apart as the array has
      elements.
    harm: wrong data
    breaks: CUDA's documentation of cudaMemcpyToArray says that it copies `count` bytes from where the pointer is.
    reports: [https://github.com/ROCm/clr/commit/7a1e818c829b694695dd0ba3425fb34934d70097]
    workaround: Use hipMemcpy2DToArray and hipMemcpy2DFromArray.
    calls: [hipMemcpyFromArray, hipMemcpyToArray]
    fails: data inside
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-array-run-spread-over-rows:
    what: hipMemcpyToArray and hipMemcpyFromArray spread the count over the array's height, which is right only for a
      whole array. Of less than a row, nothing is copied.
    harm: wrong data
    breaks: The comment of hipMemcpyToArray in hip_runtime_api.h says that `count` is the number of bytes to copy.
    workaround: Use hipMemcpy2DToArray and hipMemcpy2DFromArray.
    calls: [hipMemcpyFromArray, hipMemcpyToArray]
    fails: data inside
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-array-run-kind-unchecked:
    what: Unlike their 2D twins, hipMemcpyToArray and hipMemcpyFromArray do not check the kind. What HIP 6 then does
      depends on a pointer that it never set, and is only observed.
    harm: wrong code
    breaks: The comment of hipMemcpyToArray in hip_runtime_api.h lists hipErrorInvalidMemcpyDirection.
    calls: [hipMemcpyFromArray, hipMemcpyToArray]
    fails: hipSuccess
    seen: [7.2.4]

  amd-copy-with-stream-is-captured:
    what: hipMemcpyWithStream is captured, and so returns with nothing copied.
    harm: wrong code
    breaks: AMD's change log for 7.0 says that hipMemcpyWithStream is refused during a capture, to match CUDA.
    workaround: Use hipMemcpyAsync for a copy that is to be captured, and make any other outside the capture.
    calls: [hipMemcpyWithStream]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-host-fill-sets-first-row:
    what: In pinned or registered memory, a fill sets only the first row of each slice unless the rows are packed.
    harm: wrong data
    breaks: CUDA's documentation of cudaMemset2D says that it sets `height` rows, and allows pinned memory.
    workaround: Fill one row at a time, with a linear fill.
    calls: [hipGraphAddMemsetNode, hipMemset2D, hipMemset2DAsync, hipMemset3D, hipMemset3DAsync]
    avoid: [fill rows|slices to-pinned|to-registered]
    fails: data unwritten
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-2d-fill-bounds-ignore-pitch:
    what: The bounds check of a 2D or 3D fill counts only the bytes that are set, and leaves out the pitch and the
      slices, so rows past the allocation are written.
    harm: wrong code
    breaks: The comments of hipMemset2D and hipMemset3D in hip_runtime_api.h list hipErrorInvalidValue, the code for an
      argument out of range.
    workaround: Check yourself that the last row ends inside the allocation.
    calls: [hipMemset2D, hipMemset2DAsync, hipMemset3D, hipMemset3DAsync, hipMemsetD2D16, hipMemsetD2D16Async,
      hipMemsetD2D32, hipMemsetD2D32Async, hipMemsetD2D8, hipMemsetD2D8Async]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fill-size-wraps:
    what: The size of a fill of 16- or 32-bit elements wraps around, and a few elements are set.
    harm: wrong code
    breaks: The comment of hipMemsetD16 in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out of
      range.
    workaround: Check that the count times the element's size fits in a size_t before the call.
    calls: [hipMemsetD16, hipMemsetD16Async, hipMemsetD32, hipMemsetD32Async]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fill-ends-at-seam:
    what: A linear fill must fit in the mapping in which it starts, though a copy may go on into the next one.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    reports: [https://github.com/ROCm/clr/commit/d7b097c994c0afc4fd22d8b6b626760cd486ef77]
    workaround: Split the fill where one mapping ends, or back the range with one mapping.
    calls: [hipMemset, hipMemsetAsync, hipMemsetD16, hipMemsetD16Async, hipMemsetD32, hipMemsetD32Async, hipMemsetD8,
      hipMemsetD8Async]
    needs: [hipMemMap]
    avoid: [fill to-seamed]
    fails: hipErrorInvalidValue
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-pitched-fill-ends-at-seam:
    what: A 2D or 3D fill must fit in the mapping in which it starts, though a copy may go on into the next one.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    workaround: Split the fill where one mapping ends, or back the range with one mapping.
    calls: [hipMemset2D, hipMemset2DAsync, hipMemset3D, hipMemset3DAsync, hipMemsetD2D16, hipMemsetD2D16Async,
      hipMemsetD2D8, hipMemsetD2D8Async]
    needs: [hipMemMap]
    avoid: [fill pitched to-seamed]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-3d-fill-ignores-slice-height:
    what: When the width of a 3D fill equals the pitch, the box is set as one run, whatever the height of a slice.
    harm: wrong data
    breaks: CUDA's documentation of cudaMemset3D says that ysize is the height of each slice, and the extent only that
      of the box.
    workaround: Fill one slice at a time, with hipMemset2D.
    calls: [hipMemset3D, hipMemset3DAsync]
    avoid: [hipMemset3D* slices]
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-3d-fill-slice-step:
    what: The node of a captured 3D fill steps from slice to slice by the height of the box, and not of the buffer.
    harm: wrong data
    breaks: CUDA's documentation of cudaMemset3D says that ysize is the height of each slice, and the extent only that
      of the box.
    reports: [https://github.com/ROCm/clr/commit/ec60bb1aedb368270084f35319bb5a5132d56df8]
    workaround: Fill one slice at a time, with hipMemset2DAsync.
    calls: [hipMemset3DAsync]
    needs: [hipStreamBeginCapture*]
    avoid: [hipMemset3DAsync captured slices]
    fails: data
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-captured-empty-fill-refused:
    what: A fill of no bytes succeeds outside a capture, but during one it is checked as a graph's node is, and refused.
      HIP 6.4 mended only the 3D fill.
    harm: wrong code
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream becomes a node, and is done when the
      graph is launched.
    reports: [https://github.com/ROCm/clr/commit/ec60bb1aedb368270084f35319bb5a5132d56df8]
    workaround: Leave out the call if there are no bytes to set.
    calls: [hipMemset2DAsync, hipMemset3DAsync, hipMemsetAsync, hipMemsetD16Async, hipMemsetD2D16Async,
      hipMemsetD2D32Async, hipMemsetD2D8Async, hipMemsetD32Async, hipMemsetD8Async]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fill-ignores-sync-memops:
    what: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS does not make a fill wait. A linear fill takes it for a reason not to wait,
      and the others never read it.
    harm: wrong data
    breaks: driver_types.h says that with HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS each synchronous operation on the memory is
      waited for.
    workaround: Call hipDeviceSynchronize after the fill.
    calls: [hipMemset, hipMemset2D, hipMemset3D, hipMemsetD16, hipMemsetD2D16, hipMemsetD2D32, hipMemsetD2D8,
      hipMemsetD32, hipMemsetD8]
    needs: [hipPointerSetAttribute]
    fails: hipErrorNotReady
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-misaligned-fill-aborts:
    what: An assertion ends the process where a fill of 16- or 32-bit elements at a misaligned address should be
      refused.
    harm: crash
    breaks: The comment of hipMemsetD16 in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out of
      range.
    workaround: Check that the address is a multiple of the element's size before the call.
    calls: [hipMemsetD16, hipMemsetD16Async, hipMemsetD32, hipMemsetD32Async]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-wide-2d-fill-stops-short:
    what: A 2D fill of 16- or 32-bit elements takes the width for bytes when it sizes the work, so the end of each row
      is left unset.
    harm: wrong data
    breaks: The comment of hipMemsetD2D16 in hip_runtime_api.h says that it sets `width` 16-bit values in each row.
    workaround: Fill one row at a time, with hipMemsetD16 or hipMemsetD32.
    calls: [hipMemsetD2D16, hipMemsetD2D16Async, hipMemsetD2D32, hipMemsetD2D32Async]
    avoid: [hipMemsetD2D16*|hipMemsetD2D32*]
    fails: data unwritten
    seen: [7.2.4]

  amd-captured-wide-2d-fill-sets-bytes:
    what: The node of a captured 2D fill of 16- or 32-bit elements sets bytes, to the value's low byte.
    harm: wrong data
    breaks: The comment of hipMemsetD2D16 in hip_runtime_api.h says that it sets `width` 16-bit values in each row.
    workaround: Fill one row at a time, with hipMemsetD16Async or hipMemsetD32Async.
    calls: [hipMemsetD2D16Async, hipMemsetD2D32Async]
    needs: [hipStreamBeginCapture*]
    fails: data inside
    seen: [7.2.4]

  amd-wide-2d-fill-pitch-check:
    what: A 2D fill of 16- or 32-bit elements compares the pitch in bytes with the width in elements.
    harm: wrong code
    breaks: The comment of hipMemsetD2D16 in hip_runtime_api.h gives the pitch in bytes and the width in elements, and
      lists hipErrorInvalidValue.
    workaround: Check yourself that the pitch is at least the width times the element's size.
    calls: [hipMemsetD2D16, hipMemsetD2D16Async, hipMemsetD2D32, hipMemsetD2D32Async]
    fails: hipSuccess
    seen: [7.2.4]

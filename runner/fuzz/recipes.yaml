# What the generator knows of each function. docs/developing/fuzzer.md says what the keys and the $slots mean.
#
# Of the recipes with one verb and one kind of work, the first is the plainest. Shrinking tries it in place of the others.

# Names that any step may use. A program gets those that it mentions.
given:
  here: "{type: hipMemLocationTypeDevice, id: dev[0]}"
  pool: "hipMemPoolCreate(_, {allocType: hipMemAllocationTypePinned, location: here})"
  physical: "{type: hipMemAllocationTypePinned, location: here}"
  granule: hipMemGetAllocationGranularity(_, physical, hipMemAllocationGranularityMinimum)
  open_to_device: "{location: here, flags: hipMemAccessFlagsProtReadWrite}"
  fill_kernel: host_symbol('hipspec_fill')
  symbol: host_symbol('hipspec_constant')
  module: hipModuleLoadData(_, kernel_image())
  grid: "{x: 2, y: 1, z: 1}"
  threads: "{x: 64, y: 1, z: 1}"

# Text that several recipes share.
phrases:
  among: $graph, $after, $after_count
  box: "{dstPtr: $dst_box, dstPos: $dst_pos, srcPtr: $src_box, srcPos: $src_pos, extent: $extent, kind: $kind}"
  driver_rows: >-
    dstMemoryType: hipMemoryType$dst_side, dst$dst_side: $dst_buffer, dstXInBytes: $dst_x, dstY: $dst_y, dstPitch: $dst_pitch,
    srcMemoryType: hipMemoryType$src_side, src$src_side: $src_buffer, srcXInBytes: $src_x, srcY: $src_y, srcPitch: $src_pitch,
    WidthInBytes: $width, Height: $height
  driver_box: "{$driver_rows, dstZ: $dst_z, dstHeight: $dst_rows, srcZ: $src_z, srcHeight: $src_rows, Depth: $depth}"
  paint: "{dst: $dst, value: $value, elementSize: $element, width: $count, height: 1}"
  paint_rows: "{dst: $dst, value: $value, elementSize: $element, width: $count, height: $height, pitch: $dst_pitch}"
  fill_args: "[out($dst, hipDeviceptr_t), out($value, uint32_t), out($count, size_t)]"
  fill_launch: "{func: fill_kernel, gridDim: grid, blockDim: threads, kernelParams: $fill_args}"
  host_call: "{fn: f$step.function, userData: f$step.data}"

recipes:
  # Fills
  - verb: work
    work: fill
    calls:
      - hipMemsetAsync($dst, $value, $count, $stream)
      - hipMemsetD8Async($dst, $value, $count, $stream)
      - hipMemset($dst, $value, $count)
      - hipMemsetD8($dst, $value, $count)
  - verb: work
    work: fill
    elements: [2]
    calls:
      - hipMemsetD16Async($dst, $value, $count, $stream)
      - hipMemsetD16($dst, $value, $count)
  - verb: work
    work: fill
    elements: [4]
    calls:
      - hipMemsetD32Async($dst, $value, $count, $stream)
      - hipMemsetD32($dst, $value, $count)
  - verb: work
    work: fill
    shape: rows
    calls:
      - hipMemset2DAsync($dst, $dst_pitch, $value, $count, $height, $stream)
      - hipMemset2D($dst, $dst_pitch, $value, $count, $height)
      - hipMemsetD2D8Async($dst, $dst_pitch, $value, $count, $height, $stream)
      - hipMemsetD2D8($dst, $dst_pitch, $value, $count, $height)
  - verb: work
    work: fill
    shape: rows
    elements: [2]
    calls:
      - hipMemsetD2D16Async($dst, $dst_pitch, $value, $count, $height, $stream)
      - hipMemsetD2D16($dst, $dst_pitch, $value, $count, $height)
  - verb: work
    work: fill
    shape: rows
    elements: [4]
    calls:
      - hipMemsetD2D32Async($dst, $dst_pitch, $value, $count, $height, $stream)
      - hipMemsetD2D32($dst, $dst_pitch, $value, $count, $height)
  - verb: work
    work: fill
    shape: box
    calls:
      - hipMemset3DAsync($dst_volume, $value, $extent, $stream)
      - hipMemset3D($dst_volume, $value, $extent)
  - verb: work
    work: fill
    shape: element
    elements: [4]
    to: [device, pinned]
    when: "!other-device"
    calls: ["hipStreamWriteValue32($stream, $dst, $value, 0)"]
  - verb: work
    work: fill
    shape: element
    elements: [8]
    to: [device, pinned]
    when: "!other-device"
    calls: ["hipStreamWriteValue64($stream, $dst, $value, 0)"]

  # Copies
  - verb: work
    work: copy
    calls:
      - hipMemcpyAsync($dst, $src, $count, $kind, $stream)
      - hipMemcpy($dst, $src, $count, $kind)
  - verb: work
    work: copy
    when: "!beside-capture"
    is-synchronous: true
    calls: ["hipMemcpyWithStream($dst, $src, $count, $kind, $stream)"]
  - verb: work
    work: copy
    to: &on-a-device [device, pooled, mapped, seamed, block]
    from: &on-the-host [pinned, pageable, registered]
    calls:
      - hipMemcpyHtoDAsync($dst, $src, $count, $stream)
      - hipMemcpyHtoD($dst, $src, $count)
  - verb: work
    work: copy
    to: *on-the-host
    from: *on-a-device
    calls:
      - hipMemcpyDtoHAsync($dst, $src, $count, $stream)
      - hipMemcpyDtoH($dst, $src, $count)
  - verb: work
    work: copy
    to: *on-a-device
    from: *on-a-device
    calls:
      - hipMemcpyDtoDAsync($dst, $src, $count, $stream)
      - hipMemcpyDtoD($dst, $src, $count)
  - verb: work
    work: copy
    to: [device]
    from: [device]
    when: "!beside-capture"
    calls:
      - hipMemcpyPeerAsync($dst, $dst_device, $src, $src_device, $count, $stream)
      - hipMemcpyPeer($dst, $dst_device, $src, $src_device, $count)
  - verb: work
    work: copy
    when: "!beside-capture in-blocking|in-non-blocking|in-urgent !to-pageable !from-pageable"
    calls:
      - >-
        hipMemcpyBatchAsync([$dst], [$src], [$count], 1, [{srcAccessOrder: hipMemcpySrcAccessOrderStream}] if nvidia else null,
        [0] if nvidia else null, 1 if nvidia else 0, _, $stream)
  - verb: work
    work: copy
    shape: rows
    calls:
      - hipMemcpy2DAsync($dst, $dst_pitch, $src, $src_pitch, $width, $height, $kind, $stream)
      - hipMemcpy2D($dst, $dst_pitch, $src, $src_pitch, $width, $height, $kind)
  - verb: work
    work: copy
    shape: rows
    when: "!to-managed !from-managed"
    calls:
      - hipMemcpyParam2DAsync({$driver_rows}, $stream)
      - hipMemcpyParam2D({$driver_rows})
      - hipDrvMemcpy2DUnaligned({$driver_rows})
  - verb: work
    work: copy
    shape: box
    calls:
      - hipMemcpy3DAsync($box, $stream)
      - hipMemcpy3D($box)
  - verb: work
    work: copy
    shape: box
    when: "!to-managed !from-managed"
    calls:
      - hipDrvMemcpy3DAsync($driver_box, $stream)
      - hipDrvMemcpy3D($driver_box)
  - verb: work
    work: copy
    shape: rows
    to: [array]
    from: &plain [device, pinned, pageable, registered]
    calls:
      - hipMemcpy2DToArrayAsync($dst_buffer, $dst_x, $dst_y, $src, $src_pitch, $width, $height, $kind, $stream)
      - hipMemcpy2DToArray($dst_buffer, $dst_x, $dst_y, $src, $src_pitch, $width, $height, $kind)
      - "hipMemcpy3DAsync({dstArray: $dst_buffer, dstPos: $dst_pos, srcPtr: $src_box, srcPos: $src_pos, extent: $extent, kind: $kind}, $stream)"
  - verb: work
    work: copy
    shape: rows
    to: *plain
    from: [array]
    calls:
      - hipMemcpy2DFromArrayAsync($dst, $dst_pitch, $src_buffer, $src_x, $src_y, $width, $height, $kind, $stream)
      - hipMemcpy2DFromArray($dst, $dst_pitch, $src_buffer, $src_x, $src_y, $width, $height, $kind)
      - "hipMemcpy3DAsync({dstPtr: $dst_box, dstPos: $dst_pos, srcArray: $src_buffer, srcPos: $src_pos, extent: $extent, kind: $kind}, $stream)"
  - verb: work
    work: copy
    shape: rows
    to: [array]
    from: [array]
    calls: ["hipMemcpy2DArrayToArray($dst_buffer, $dst_x, $dst_y, $src_buffer, $src_x, $src_y, $width, $height, $kind)"]
  - verb: work
    work: copy
    to: [symbol]
    from: *plain
    when: "!far"
    calls:
      - hipMemcpyToSymbolAsync(symbol, $src, $count, $dst_x, $kind, $stream)
      - hipMemcpyToSymbol(symbol, $src, $count, $dst_x, $kind)
  - verb: work
    work: copy
    to: *plain
    from: [symbol]
    when: "!far"
    calls:
      - hipMemcpyFromSymbolAsync($dst, symbol, $count, $src_x, $kind, $stream)
      - hipMemcpyFromSymbol($dst, symbol, $count, $src_x, $kind)

  # Kernels and host functions
  - verb: work
    work: kernel-fill
    when: "!other-device !captured !to-block !from-block"
    calls: ["launch($stream, fill, $dst, $value, $count)"]
  - verb: work
    work: kernel-fill
    # CUDA loads a kernel at its first launch, and may wait for the device then.
    when: "!other-device !second-device !probed"
    calls:
      - hipLaunchKernel(fill_kernel, grid, threads, $fill_args, 0, $stream)
      - hipModuleLaunchKernel(hipModuleGetFunction(_, module, 'hipspec_fill'), 2, 1, 1, 64, 1, 1, 0, $stream, $fill_args, null)
  - verb: work
    work: kernel-square
    when: "!other-device !captured !to-block !from-block"
    calls: ["launch($stream, square, $dst, $src, $count)"]
  - verb: work
    work: host-fill
    given: &host-function
      f$step: host_function($dst, $value, $count)
    calls: ["hipLaunchHostFunc($stream, f$step.function, f$step.data)"]
  - verb: work
    work: host-fill
    when: "!captured"
    given:
      f$step: stream_callback($dst, $value, $count)
    calls: ["hipStreamAddCallback($stream, f$step.function, f$step.data, 0)"]

  # The host itself
  - verb: write
    work: host-fill
    calls: ["write($dst, $value, $count, 4)"]
  - verb: verify
    when: "!beside-capture"
    calls: [verify($buffer)]

  # Order
  - verb: record
    calls:
      - hipEventRecord($event, $stream)
      - hipEventRecordWithFlags($event, $stream, 0)
  - verb: wait
    calls: ["hipStreamWaitEvent($stream, $event, 0)"]
  - verb: synchronize-stream
    when: "!beside-strict-capture !captured"
    calls: [hipStreamSynchronize($stream)]
  - verb: synchronize-event
    when: "!beside-strict-capture !event-captured"
    calls: [hipEventSynchronize($event)]
  - verb: synchronize-device
    when: "!beside-capture"
    calls: [hipDeviceSynchronize()]

  # Lifetimes and the current device
  - verb: destroy-stream
    when: "!beside-capture in-blocking|in-non-blocking|in-urgent"
    calls: [hipStreamDestroy($stream)]
  - verb: create-stream
    when: "!beside-capture"
    calls: [$stream = $new_stream]
  - verb: destroy-event
    when: "!beside-capture"
    calls: [hipEventDestroy($event)]
  - verb: create-event
    calls: [$event = $new_event]
  - verb: set-device
    when: "!beside-capture"
    calls: [hipSetDevice($device)]
  - verb: allocate
    lot: pool
    # An allocation is no work, so a wait for it need not be one for what the null stream's rule puts ahead of it.
    when: "captured|!beside-capture !second-device !other-device !implicit-wait"
    calls:
      - $buffer = hipMallocAsync(_, $size, $stream)
      - $buffer = hipMallocFromPoolAsync(_, $size, pool, $stream)
  - verb: allocate
    lot: heap
    when: &on-the-first-device "!beside-capture !second-device"
    calls: ["$buffer = hipMalloc(_, $size)"]
  - verb: allocate
    lot: mapping
    when: *on-the-first-device
    calls:
      - >-
        $buffer = hipMemAddressReserve(_, granule, 0, null, 0); of_$buffer = hipMemCreate(_, granule, physical, 0);
        hipMemMap($buffer, granule, 0, of_$buffer, 0); hipMemSetAccess($buffer, granule, open_to_device, 1)
  - verb: renew
    lot: mapping
    when: *on-the-first-device
    calls:
      - >-
        hipMemUnmap($buffer, granule); hipMemRelease(of_$buffer); of_$buffer = hipMemCreate(_, granule, physical, 0);
        hipMemMap($buffer, granule, 0, of_$buffer, 0); hipMemSetAccess($buffer, granule, open_to_device, 1)
  - verb: keep
    lot: mapping
    when: *on-the-first-device
    calls:
      - >-
        hipMemUnmap($buffer, granule); hipMemMap($buffer, granule, 0, of_$buffer, 0);
        hipMemSetAccess($buffer, granule, open_to_device, 1)
  - verb: keep
    to: [registered]
    when: "!beside-capture"
    calls: ["hipHostUnregister($buffer); hipHostRegister($buffer, $size, hipHostRegisterDefault)"]
  - verb: keep
    to: [pageable]
    when: "!beside-capture"
    calls: ["hipHostRegister($buffer, $size, hipHostRegisterDefault); hipHostUnregister($buffer)"]
  - verb: free
    lot: pool
    to: [block, pooled]
    when: "captured|!beside-capture !second-device !other-device"
    calls: ["hipFreeAsync($buffer, $stream)"]
  - verb: free
    lot: heap
    to: [block, device, managed]
    when: "!beside-capture"
    calls: [hipFree($buffer)]
  - verb: free
    to: [pinned]
    when: "!beside-capture"
    calls: [hipHostFree($buffer)]
  - verb: free
    lot: mapping
    to: [block]
    when: *on-the-first-device
    calls: ["hipMemRelease(of_$buffer); hipMemUnmap($buffer, granule); hipMemAddressFree($buffer, granule)"]

  # Capture
  - verb: begin-capture
    when: &capturable "!in-null !in-legacy !second-device !other-device"
    calls:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - hipStreamBeginCapture($stream, hipStreamCaptureModeThreadLocal)
  - verb: begin-relaxed-capture
    when: *capturable
    calls: ["hipStreamBeginCapture($stream, hipStreamCaptureModeRelaxed)"]
  - verb: end-capture
    calls: ["$graph = hipStreamEndCapture($stream, _)"]

  # Nodes. `set` changes one in its graph, and `set-in-executable` in an executable graph.
  - verb: add-node
    work: fill
    elements: [1, 2, 4]
    calls:
      - $node = hipGraphAddMemsetNode(_, $among, $paint)
      - "$node = hipGraphAddNode(_, $among, {type: hipGraphNodeTypeMemset, memset: $paint})"
    set:
      - hipGraphMemsetNodeSetParams($node, $paint)
      - "hipGraphNodeSetParams($node, {type: hipGraphNodeTypeMemset, memset: $paint})"
    set-in-executable:
      - hipGraphExecMemsetNodeSetParams($executable, $node, $paint)
      - "hipGraphExecNodeSetParams($executable, $node, {type: hipGraphNodeTypeMemset, memset: $paint})"
  - verb: add-node
    work: fill
    shape: rows
    elements: [1, 2, 4]
    calls: ["$node = hipGraphAddMemsetNode(_, $among, $paint_rows)"]
    set: ["hipGraphMemsetNodeSetParams($node, $paint_rows)"]
  - verb: add-node
    work: copy
    calls: ["$node = hipGraphAddMemcpyNode1D(_, $among, $dst, $src, $count, $kind)"]
    set: ["hipGraphMemcpyNodeSetParams1D($node, $dst, $src, $count, $kind)"]
    set-in-executable: ["hipGraphExecMemcpyNodeSetParams1D($executable, $node, $dst, $src, $count, $kind)"]
  - verb: add-node
    work: copy
    shape: box
    calls:
      - $node = hipGraphAddMemcpyNode(_, $among, $box)
      - "$node = hipGraphAddNode(_, $among, {type: hipGraphNodeTypeMemcpy, memcpy: {copyParams: $box}})"
    set: ["hipGraphMemcpyNodeSetParams($node, $box)"]
    set-in-executable: ["hipGraphExecMemcpyNodeSetParams($executable, $node, $box)"]
  - verb: add-node
    work: copy
    to: [symbol]
    from: *plain
    calls: ["$node = hipGraphAddMemcpyNodeToSymbol(_, $among, symbol, $src, $count, $dst_x, $kind)"]
    set: ["hipGraphMemcpyNodeSetParamsToSymbol($node, symbol, $src, $count, $dst_x, $kind)"]
    set-in-executable: ["hipGraphExecMemcpyNodeSetParamsToSymbol($executable, $node, symbol, $src, $count, $dst_x, $kind)"]
  - verb: add-node
    work: copy
    to: *plain
    from: [symbol]
    calls: ["$node = hipGraphAddMemcpyNodeFromSymbol(_, $among, $dst, symbol, $count, $src_x, $kind)"]
    set: ["hipGraphMemcpyNodeSetParamsFromSymbol($node, $dst, symbol, $count, $src_x, $kind)"]
    set-in-executable: ["hipGraphExecMemcpyNodeSetParamsFromSymbol($executable, $node, $dst, symbol, $count, $src_x, $kind)"]
  - verb: add-node
    work: kernel-fill
    calls:
      - $node = hipGraphAddKernelNode(_, $among, $fill_launch)
      - "$node = hipGraphAddNode(_, $among, {type: hipGraphNodeTypeKernel, kernel: $fill_launch})"
    set: ["hipGraphKernelNodeSetParams($node, $fill_launch)"]
    set-in-executable:
      - hipGraphExecKernelNodeSetParams($executable, $node, $fill_launch)
      - "hipGraphExecNodeSetParams($executable, $node, {type: hipGraphNodeTypeKernel, kernel: $fill_launch})"
  - verb: add-node
    work: host-fill
    given: *host-function
    calls:
      - $node = hipGraphAddHostNode(_, $among, $host_call)
      - "$node = hipGraphAddNode(_, $among, {type: hipGraphNodeTypeHost, host: $host_call})"
    set: ["hipGraphHostNodeSetParams($node, $host_call)"]
    set-in-executable: ["hipGraphExecHostNodeSetParams($executable, $node, $host_call)"]
  - verb: add-empty-node
    calls: ["$node = hipGraphAddEmptyNode(_, $among)"]
  - verb: add-child
    calls: ["$node = hipGraphAddChildGraphNode(_, $among, $other_graph)"]
  - verb: add-record-node
    calls: ["$node = hipGraphAddEventRecordNode(_, $among, $event)"]
  - verb: add-wait-node
    calls: ["$node = hipGraphAddEventWaitNode(_, $among, $event)"]

  # Graphs
  - verb: add-edge
    calls: ["hipGraphAddDependencies($graph, $after, [$node], 1)"]
  - verb: remove-edge
    calls: ["hipGraphRemoveDependencies($graph, $after, [$node], 1)"]
  - verb: destroy-node
    calls: [hipGraphDestroyNode($node)]
  - verb: clone
    calls: ["$graph = hipGraphClone(_, $other_graph)"]
  - verb: destroy-graph
    calls: [hipGraphDestroy($graph)]
  - verb: instantiate
    when: "!beside-capture"
    calls:
      - $executable = hipGraphInstantiate(_, $graph, null, null, 0)
      - $executable = hipGraphInstantiateWithFlags(_, $graph, 0)
      - "$executable = hipGraphInstantiateWithParams(_, $graph, out({flags: 0})).pGraphExec"
  - verb: launch
    # A copy from the host to the host may block, which the probe for that does not see inside a graph.
    when: >-
      !captured !other-device !probed|!to-pinned|!from-pinned !probed|!to-pinned|!from-registered
      !probed|!to-registered|!from-pinned !probed|!to-registered|!from-registered
    calls: ["hipGraphLaunch($executable, $stream)"]
  - verb: update
    when: "!beside-capture"
    calls: ["hipGraphExecUpdate($executable, $graph, _, _)"]
  - verb: disable
    calls: ["hipGraphNodeSetEnabled($executable, $node, 0)"]
  - verb: enable
    calls: ["hipGraphNodeSetEnabled($executable, $node, 1)"]
  - verb: destroy-executable
    when: "!beside-capture"
    calls: [hipGraphExecDestroy($executable)]

  # Calls that change no byte and promise no order
  - verb: ask
    when: "!beside-capture busy"
    expect: "[hipSuccess, hipErrorNotReady]"
    calls: [hipStreamQuery($stream)]
  - verb: ask
    when: "!beside-capture !busy !implicit-wait"
    calls: [hipStreamQuery($stream)]
  - verb: ask
    when: "!beside-capture !event-captured event-pending"
    expect: "[hipSuccess, hipErrorNotReady]"
    calls: [hipEventQuery($event)]
  - verb: ask
    when: "!beside-capture !event-captured !event-pending"
    calls: [hipEventQuery($event)]
  - verb: ask
    when: "!beside-capture !event-captured !event-pending !event-unrecorded !event-untimed"
    calls: ["check hipEventElapsedTime(_, $event, $event) == 0.0"]
  - verb: ask
    when: captured
    calls:
      - check hipStreamIsCapturing($stream, _) == hipStreamCaptureStatusActive
      - check hipStreamGetCaptureInfo($stream, _, _).pCaptureStatus == hipStreamCaptureStatusActive
  - verb: ask
    when: "!captured"
    calls:
      - check hipStreamIsCapturing($stream, _) == hipStreamCaptureStatusNone
      - check hipGetDevice(_) == $current_device
  - verb: ask
    when: "!beside-capture in-blocking|in-non-blocking|in-urgent"
    calls:
      - check hipStreamGetFlags($stream, _) == $stream_flags
      - check hipStreamGetDevice($stream, _) == $stream_device
  - verb: ask
    when: "!has-captured-work"
    calls:
      - check hipGraphGetNodes($graph, null, out(0)) == $node_count
      - check hipGraphGetEdges($graph, null, null, out(0)) == $edge_count
      - check hipGraphGetRootNodes($graph, null, out(0)) == $root_count
      - check hipGraphNodeGetDependencies($node, null, out(0)) == $dependency_count
  - verb: ask
    when: fill|copy|kernel
    calls: ["check hipGraphNodeGetEnabled($executable, $node, _) == $is_enabled"]
  - verb: ask
    when: "!beside-capture !other-device"
    calls: ["hipGraphUpload($executable, $stream)"]
  - verb: ask
    to: [device]
    when: "!beside-capture !far"
    calls:
      - check hipMemGetAddressRange(_, _, $buffer + 1).pbase == $buffer
      - check hipPointerGetAttributes(_, $buffer).type == hipMemoryTypeDevice
  - verb: ask
    to: [managed]
    when: "!beside-capture"
    calls:
      - hipMemPrefetchAsync($buffer, $size, $stream_device, $stream)
      - hipMemAdvise($buffer, $size, hipMemAdviseSetPreferredLocation, $current_device)
  - verb: ask
    to: [pinned]
    when: "!beside-capture"
    calls: ["check hipHostGetDevicePointer(_, $buffer, 0) == $buffer"]
  - verb: ask
    when: "!beside-capture second-device"
    calls: ["hipDeviceEnablePeerAccess(dev[0], 0); hipDeviceDisablePeerAccess(dev[0])"]
  - verb: tend-pool
    when: "!beside-capture"
    calls:
      - hipMemPoolTrimTo(pool, 0)
      - hipMemPoolTrimTo(hipDeviceGetDefaultMemPool(_, dev[0]), 0)
      - hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, out(64MiB, uint64_t))
      - hipMemPoolSetAttribute(pool, hipMemPoolReuseFollowEventDependencies, out(0, int))
      - hipMemPoolSetAttribute(pool, hipMemPoolReuseAllowOpportunistic, out(0, int))

  # Calls that must be refused, and must change nothing
  - verb: refuse
    to: [device]
    when: "!beside-capture !far"
    calls:
      - hipMemsetAsync(null, 1, 16, $stream)
      - hipMemsetAsync($buffer + 8, 1, 1GiB, $stream)
      - hipMemset($buffer + 8, 1, 1GiB)
      - hipMemsetD32Async(null, 1, 16, $stream)
      - hipMemcpyAsync($buffer, null, 16, hipMemcpyDefault, $stream)
      - hipMemcpyAsync(null, $buffer, 16, hipMemcpyDefault, $stream)
      - hipMemcpy($buffer, null, 16, hipMemcpyDefault)
      - hipMemcpy2DAsync($buffer, 8, $buffer + 128, 16, 16, 2, hipMemcpyDefault, $stream)
      - hipEventRecord(null, $stream)
      - hipStreamWaitEvent($stream, null, 0)
      - hipStreamEndCapture($stream, _)
      - hipLaunchHostFunc($stream, null, null)
      - hipGraphLaunch(null, $stream)
      - hipSetDevice(-1)
  - verb: refuse
    to: [device]
    when: "!beside-capture !far"
    calls:
      - hipGraphAddMemcpyNode1D(_, $graph, null, 0, null, $buffer, 16, hipMemcpyDefault)
      - "hipGraphAddMemsetNode(_, $graph, null, 0, {dst: $buffer, value: 1, elementSize: 3, width: 4, height: 1})"
      - hipGraphAddDependencies($graph, [$node], [$node], 1)
      - hipGraphRemoveDependencies($graph, [$node], [$node], 1)
      - hipGraphNodeSetEnabled($executable, null, 0)
      - hipGraphExecUpdate($executable, null, _, _)
  - verb: refuse
    when: copy !beside-capture !slices !rows !to-symbol !from-symbol
    calls: ["hipGraphExecMemcpyNodeSetParams1D($executable, $node, null, null, 16, hipMemcpyDefault)"]

# How often each verb comes up in a program of each theme.
themes:
  work:
    {work: 30, write: 2, verify: 4, record: 1, wait: 1, synchronize-stream: 1, ask: 2, free: 1, keep: 1,
     set-device: 2, refuse: 1}
  streams:
    {work: 20, write: 2, verify: 5, record: 6, wait: 6, synchronize-stream: 1, synchronize-event: 1, synchronize-device: 1,
     ask: 4, destroy-stream: 1, create-stream: 4, destroy-event: 1, create-event: 4, set-device: 2, refuse: 1}
  allocation:
    {work: 14, allocate: 10, free: 9, renew: 2, keep: 2, record: 2, wait: 2, verify: 1, synchronize-stream: 1, tend-pool: 2,
     ask: 1, destroy-stream: 1, create-stream: 3, refuse: 1}
  capture:
    {work: 16, begin-capture: 9, begin-relaxed-capture: 3, end-capture: 3, record: 8, wait: 10, instantiate: 3, launch: 5,
     update: 3, verify: 1, ask: 2, synchronize-stream: 1, synchronize-event: 1, clone: 1, add-node: 1, add-child: 1,
     allocate: 2, free: 3, destroy-graph: 1, destroy-executable: 1, destroy-stream: 1, refuse: 1}
  graphs:
    {add-node: 16, add-empty-node: 2, add-child: 3, add-record-node: 1, add-wait-node: 1, add-edge: 2, remove-edge: 2,
     destroy-node: 2, set-node: 3, clone: 3, instantiate: 4, launch: 9, destroy-graph: 2, destroy-executable: 3, work: 4,
     verify: 2, write: 1, ask: 3, record: 1, wait: 1, destroy-stream: 1, refuse: 1}
  updates:
    {add-node: 6, instantiate: 5, launch: 10, set-node: 6, set-in-executable: 9, update: 6, disable: 6, enable: 4, clone: 2,
     add-child: 1, work: 3, verify: 2, ask: 2, destroy-graph: 1, destroy-executable: 1, refuse: 1}

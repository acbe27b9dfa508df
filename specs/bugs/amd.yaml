# The known bugs of AMD's HIP runtime. Each was seen on a stand-in driver, and none yet on an AMD GPU.
# A spec points to one with `bugs: [ID]`. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  # Allocation

  amd-free-takes-inner-address:
    what: The functions that free memory take any address in an allocation for its start.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-free-takes-other-side:
    what: hipFree frees pinned memory, and hipHostFree device memory, though the header says that each is refused.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-free-takes-registered-memory:
    what: hipFree takes registered memory for an allocation of its own. HIP 6.3 then aborts.
    fails: [hipSuccess, crash]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-host-register-twice:
    what: hipHostRegister registers a range again, though hipErrorHostMemoryAlreadyRegistered is documented for this.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-host-unregister-inner-address:
    what: hipHostUnregister aborts the process when it is given an address inside a registered range.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pitched-size-wraps:
    what: The size of a pitched allocation wraps around, and a small allocation is made.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  # Stream capture

  amd-capture-begins-over-invalidated:
    what: hipStreamBeginCapture begins a new capture over an invalidated one that was never ended.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-capture-has-begun:
    what: hipStreamBeginCaptureToGraph refuses a wrong node, but has begun the capture by then.
    fails: check not-begun
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-ended-capture-stays-invalidated:
    what: hipStreamEndCapture leaves the stream of an invalidated capture invalidated, so that it refuses further work.
    fails: check out-of-capture
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-null-stream-ignores-capture:
    what: Work is accepted in the null stream while a blocking stream is being captured, as if there were no capture.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fault-spares-rest-of-capture:
    what: A fault in a joined stream invalidates only that stream, and the capture still gives a graph.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-capture-dependencies-null-stream:
    what: hipStreamUpdateCaptureDependencies reads through the null stream as if it pointed to a stream.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-thread-local-mode-acts-global:
    what: A thread in thread-local capture mode may not wait for a stream while another thread captures, as if its mode
      were global.
    fails: hipErrorStreamCaptureUnsupported
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-events-ignore-invalidated-capture:
    what: In an invalidated capture, an event is recorded or waited for as if there were no capture.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-write-value-ignores-invalidated-capture:
    what: In an invalidated capture, a stream's value is stored as if there were no capture.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-external-wait-outside-capture:
    what: With hipEventWaitExternal outside a capture, hipStreamWaitEvent adds a node to a graph that does not exist.
    fails: [crash, hipSuccess]
    seen: [6.4.3, 7.2.4]

  amd-capture-drops-outside-wait:
    what: A capturing stream may wait for an event from outside the capture, and the graph does not get the wait.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-wait-joins-two-captures:
    what: hipStreamWaitEvent makes one capture depend on the nodes of another.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-event-null-stream-code:
    what: When the null stream waits for a captured event, hipStreamWaitEvent calls the stream an invalid handle.
    fails: hipErrorInvalidHandle
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-null-stream-waits-for-captured-event:
    what: hipStreamWaitEvent lets the null stream wait for a captured event.
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-stream-values-not-captured:
    what: In a capture, a store of a stream's value or a wait for one is made at once, and the graph does not get it.
    fails: [check has-a-node, data]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-earlier-event-refused-by-streams:
    what: No stream may wait for an event once the stream that recorded it has begun a capture.
    fails: hipErrorStreamCaptureIsolation
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-earlier-event-taken-for-captured:
    what: The host may not ask about an event, or wait for it, once the stream that recorded it has begun a capture.
    fails: hipErrorCapturedEvent
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-event-keeps-nodes-of-earlier-capture:
    what: An event that is recorded ahead of a capture's first node still stands for the nodes of an earlier capture.
    fails: check no-dependencies
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-captured-wait-flags-unchecked:
    what: hipStreamWaitEvent does not check its flags if the event is a captured one.
    fails: hipSuccess
    seen: [6.3.3]
    mended: 6.4

  amd-capture-ring-overflows-stack:
    what: When the branches of a capture wait for each other in a ring, hipStreamEndCapture follows it until the stack
      overflows.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-invalidated-capture-leaks-graph:
    what: The graph of an invalidated capture is never freed.
    fails: check given-back
    seen: [6.3.3]
    mended: 6.4

  amd-destroyed-capture-leaks-graph:
    what: Destroying a stream ends its capture, and the graph is never freed.
    fails: check given-back
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-stream-attribute-refused-beside-capture:
    what: hipStreamSetAttribute is refused during another stream's capture, as if it waited or allocated. CUDA allows it.
    fails: hipErrorStreamCaptureUnsupported
    seen: [7.2.4]

  # Devices, contexts and errors

  amd-context-create-keeps-device:
    what: hipCtxCreate pushes the context, and leaves the earlier device current.
    fails: check is-current
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-context-create-null-output:
    what: hipCtxCreate writes through a null output.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-current-context-null-output:
    what: hipCtxGetCurrent writes through a null output.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-shared-memory-config-null-output:
    what: hipCtxGetSharedMemConfig writes through a null output.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-popped-context-stays-current:
    what: hipCtxPopCurrent leaves the popped context current.
    fails: check one-below-is-current
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-unified-addressing-disagrees:
    what: The attribute for unified addressing is always 1, but the property is filled from another fact, whether the
      host has coherent access to device memory.
    fails: check agrees-with-property
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-bus-id-negative-length:
    what: hipDeviceGetPCIBusId refuses a negative length, but only after writing to the buffer.
    fails: check writes-nothing
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-device-cache-config-unchecked:
    what: hipDeviceSetCacheConfig accepts any number.
    fails: hipSuccess
    seen: [6.3.3]
    mended: 6.4

  amd-proc-address-null-name:
    what: hipGetProcAddress crashes on a null name.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-peer-query-equal-numbers:
    what: hipDeviceCanAccessPeer answers 0 for any two equal numbers, before it checks that they are devices.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  # Streams and events

  amd-interprocess-event-destroy-waits:
    what: Destroying an interprocess event waits for the device's other streams, though the call is documented to return
      at once.
    fails: check no-blocking
    seen: [7.2.4]
    first: 7.0

  amd-interprocess-event-completes-early:
    what: An interprocess event is taken for complete as soon as it is recorded.
    fails: data inside
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-legacy-stream-queries:
    what: The queries of a stream read through hipStreamLegacy as if it pointed to a stream.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-legacy-stream-destroy:
    what: hipStreamDestroy reads through hipStreamLegacy as if it pointed to a stream.
    fails: crash
    seen: [6.3.3]
    mended: 6.4

  amd-legacy-stream-synchronize:
    what: hipStreamSynchronize does not wait for blocking streams when the null stream is named as hipStreamLegacy.
    fails: data unwritten
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-legacy-stream-event-wait:
    what: For an event that was recorded in hipStreamLegacy, hipStreamWaitEvent reads through that name as if it pointed
      to a stream.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-destroyed-stream-leaks-last-work:
    what: If a stream is destroyed before anything has waited for its last copy, fill or record, that command is never
      freed, nor is the memory that it names.
    fails: check given-back
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-stream-batch-always-refused:
    what: hipStreamBatchMemOp refuses every batch.
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-stream-batch-unordered:
    what: hipStreamBatchMemOp runs a batch's operations side by side, so a store does not wait for the wait ahead of it.
    fails: data
    seen: [6.4.3]
    mended: 7.0

  amd-stream-batch-unknown-operation:
    what: hipStreamBatchMemOp accepts an operation that names nothing.
    fails: hipSuccess
    seen: [6.4.3]

  # Graphs

  amd-copy-node-flags-unchecked:
    what: A copy node may have any flags, though the header says that they must be zero.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-driver-free-node-takes-any-memory:
    what: hipDrvGraphAddMemFreeNode accepts memory from hipMalloc, though hipGraphAddMemFreeNode refuses it.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pageable-copy-node-ignores-layout:
    what: A copy node between pageable buffers ignores its positions and pitches.
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-copy-node-unknown-memory-type:
    what: A copy node that is described as the driver does may have a memory type that names nothing.
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-fill-node-overruns-rows:
    what: A fill node fills rows of 2- and 4-byte elements past their width, up to a multiple of 16 elements.
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-exec-copy-node-null-parameters:
    what: hipDrvGraphExecMemcpyNodeSetParams reads through null parameters.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-kernel-node-null-argument:
    what: A kernel node reads through a null pointer among its kernel's arguments.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-batch-node-keeps-callers-list:
    what: A batch node keeps a pointer to the caller's list, and reads it at each launch.
    fails: data
    seen: [6.4.3, 7.2.4]

  amd-batch-node-list-unchecked:
    what: A batch node's list and flags are not checked, though hipStreamBatchMemOp checks them.
    fails: hipSuccess
    seen: [6.4.3]
    mended: 7.2

  amd-batch-node-unknown-operation:
    what: A batch node accepts an operation that names nothing.
    fails: hipSuccess
    seen: [6.4.3, 7.2.4]

  amd-batch-node-null-address:
    what: A batch node accepts a store to a null address.
    fails: hipSuccess
    seen: [6.4.3, 7.2.4]

  amd-batch-node-type-unchecked:
    what: The functions that get and set a batch node's parameters take a node of any type.
    fails: hipSuccess
    seen: [6.4.3, 7.2.4]

  amd-update-skips-batch-node:
    what: hipGraphExecUpdate succeeds, and leaves a batch node as it was.
    fails: data
    seen: [6.4.3, 7.2.4]

  amd-child-graph-may-allocate:
    what: hipGraphAddChildGraphNode clones a graph that allocates into the node, though hipGraphClone refuses such a
      graph.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-node-stays:
    what: A node joins the graph before its dependencies are checked, and stays when they are refused.
    fails: check no-node-added
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-graph-holds-freed-memory:
    what: A graph whose memory another graph has freed still counts as holding it, and cannot be launched again.
    fails: hipErrorInvalidValue
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-array-copy-node-default-kind:
    what: With hipMemcpyDefault, the launch of a copy node takes an array and a pageable buffer for two host buffers,
      and follows a null pointer.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-added-copy-node-bounds:
    what: hipGraphAddMemcpyNode accepts a box that leaves its allocation.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-changed-copy-node-bounds:
    what: hipGraphMemcpyNodeSetParams accepts a box that leaves its allocation, which earlier releases refuse.
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-symbol-node-checks-one-end:
    what: In a node that copies to or from a variable, only the variable's end of the copy is checked against its size.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-symbol-node-kind-unchecked:
    what: A new node that copies to or from a variable may have any kind, though the functions that change such a node
      check it.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-update-refuses-symbol-node:
    what: hipGraphExecUpdate takes a node's source for its symbol, and so refuses every graph that copies to a variable.
    fails: hipErrorGraphExecUpdateFailure
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pinned-fill-node-runs-early:
    what: A fill node fills pinned memory when the graph is instantiated, and never when it is launched.
    fails: data
    seen: [6.4.3]
    first: 6.4
    mended: 7.2

  amd-empty-node-type-refused:
    what: hipGraphAddNode refuses the empty type.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-host-node-change-reaches-queued-launch:
    what: After hipGraphExecHostNodeSetParams, a launch that was already waiting in its stream makes the new call.
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-exec-copy-node-runs-when-set:
    what: A copy between host and device is carried out by the call that sets it in an executable graph, with no launch.
    fails: data
    seen: [6.4.3]
    first: 6.4
    mended: 7.2

  amd-update-skips-child-graph:
    what: Changing an executable graph succeeds, but a fill inside a child graph keeps its old parameters.
    fails: data
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-fill-node-change-needs-pitch:
    what: A fill node cannot be changed to a rectangle unless its memory was allocated with a pitch.
    fails: hipErrorGraphExecUpdateFailure
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-update-misses-moved-edge:
    what: hipGraphExecUpdate compares only the number of each node's dependencies.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-update-is-partly-made:
    what: hipGraphExecUpdate updates nodes one by one until it finds the fault, and they stay so.
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-node-type-unchecked:
    what: Functions that get and set the parameters of host, copy and fill nodes take a node of any type.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-allocating-graph-stays-instantiated:
    what: A graph that allocates still counts as instantiated after its executable is destroyed.
    fails: hipErrorNotSupported
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-kernel-node-holds-one-attribute:
    what: Once an attribute of a kernel node is set, no other can be read.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-kernel-node-priority-refused:
    what: The ends of the range are swapped in the check of a kernel node's priority, so every priority is refused.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-graph-roots-start-early:
    what: Of a graph with several roots, those that get a stream of their own start without waiting for earlier work.
    fails: data inside
    seen: [7.2.4]
    first: 7.0

  amd-graph-launch-ignores-capture:
    what: hipGraphLaunch runs the graph at once, though its stream is being captured.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-relaunch-with-live-allocation:
    what: A second launch of a graph whose allocation is still live is not refused, and crashes.
    fails: crash
    seen: [6.3.3]
    mended: 6.4

  amd-linear-copy-node-parameters-lost:
    what: hipGraphMemcpyNodeGetParams does not return the parameters of a node from hipGraphAddMemcpyNode1D.
    fails: check run-is-described
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-node-enabled-is-not-one:
    what: hipGraphNodeGetEnabled gives the value that was set, where the documentation promises 1.
    fails: check reads-as-one
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-remove-dependencies-null-node:
    what: hipGraphRemoveDependencies reads through a null node in its lists.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-update-crashes-on-driver-copy-node:
    what: hipGraphExecUpdate crashes on a graph with a copy node that is described as the driver does.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-symbol-node-default-kind:
    what: With hipMemcpyDefault, a node that copies between a variable and pageable memory crashes.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-instantiation-recurses:
    what: Instantiating a graph recurses once for each node of a chain, so a long chain overflows the stack.
    fails: crash
    seen: [6.3.3, 7.2.4]

  amd-disabled-node-drops-edges:
    what: A disabled copy node no longer orders the nodes before it ahead of those after it, when these run in different
      streams.
    fails: data in seen
    seen: [7.2.4]
    first: 7.0

  amd-copy-node-changed-while-disabled:
    what: A copy node of an executable graph that is changed while it is disabled copies nothing once it is enabled.
    fails: data unwritten
    seen: [7.2.4]
    first: 7.0

  amd-child-graph-ignores-other-branches:
    what: A child graph without branches neither waits for a dependency in another stream, nor is waited for by a
      dependent in one.
    fails: data inside
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-launched-branches-leak:
    what: A graph with branches keeps some of the heap, and of a device's memory, once it has been launched.
    fails: check given-back
    seen: [6.4.3]
    first: 6.4
    mended: 7.0
    wherever:
      - calls: [hipGraphLaunch]
        with: [heap, device]

  amd-allocation-node-drops-edges:
    what: An allocation node does not wait for a dependency in another stream, so the nodes after it start early.
    fails: data inside
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-box-copy-node-ends-at-seam:
    what: A node that copies a box must fit in the mapping in which it starts, though one that copies a run may go on into
      the next. hipGraphAddMemcpyNode takes such a box, and its launch crashes.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-fill-node-ends-at-seam:
    what: A fill node must fit in the mapping in which it starts, though a copy node may go on into the next one.
    fails: hipErrorInvalidValue
    seen: [6.3.3]
    mended: 6.4

  amd-update-from-another-device-not-recorded:
    what: hipGraphExecUpdate refuses a graph of another device without making that the last error.
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-branches-in-another-device:
    what: A graph with branches crashes when it is launched in a stream of another device than it was instantiated on.
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-many-child-graphs-crash:
    what: A graph of two dozen child graphs, with edges from one branch to another, crashes.
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-allocation-node-access-unchecked:
    what: An allocation node may count access descriptions that it has no list of.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  # Managed memory

  amd-accessed-by-omits-host:
    what: Only those that the driver says have access in place are listed as accessing a range, which the driver never
      says of the host.
    fails: check has-the-hint
    seen: [7.2.4]

  amd-range-attributes-list-overread:
    what: hipMemRangeGetAttributes takes the size of the first answer for the length of the list of answers, and refuses
      a null pointer that lies beyond its end.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-managed-ignores-thread-mode:
    what: hipMallocManaged and hipMemAdvise are refused during a global capture, even in a thread whose own mode allows
      them.
    fails: hipErrorStreamCaptureUnsupported
    seen: [7.2.4]
    first: 7.0

  amd-prefetch-location-unchecked:
    what: hipMemPrefetchAsync_v2 takes any type of location that is not the host's for a device, though hipMemAdvise_v2
      refuses an invalid one.
    fails: hipSuccess
    seen: [7.2.4]

  # Copies and fills

  amd-pitched-memory-has-one-slice:
    what: Memory from hipMallocPitch is taken to be one slice deep, so a 3D copy with a z of 1 is refused.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-array-offset:
    what: The node of a captured copy of an array takes the offset in bytes for one in elements, so its launch crashes
      or the graph cannot be instantiated.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-empty-array-copy-divides-by-zero:
    what: A copy of no bytes between an array and device or managed memory divides by zero.
    fails: crash
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-synchronous-copy-ignores-capture:
    what: Unlike their twins, hipDrvMemcpy2DUnaligned, hipMemcpyAtoD, hipMemcpy3DPeer and HIP 6's hipMemcpyPeer do not
      look for a capture.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-driver-3d-copy-ignores-capture:
    what: hipDrvMemcpy3DAsync ignores a capture, and makes the copy at once.
    fails: check has-a-node
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-2d-copy-bounds-ignore-offset:
    what: The bounds check of a 2D copy ignores how far into its allocation the pointer is.
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-array-copy-bounds-ignore-offset:
    what: The bounds check of a copy between an array and device memory ignores how far into its allocation the pointer
      is.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pageable-to-array-overwrites-row:
    what: A 3D copy from pageable memory to an array pins whole slices, even into an unreadable page after the source.
      When that fails, its fallback takes the array's pitches to be 0, and writes every row over the first.
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-3d-batch-access-order-unread:
    what: hipMemcpy3DBatchAsync does not read the access order.
    fails: hipSuccess
    seen: [7.2.4]

  amd-3d-batch-null-failing-index:
    what: hipMemcpy3DBatchAsync writes through a null pointer for the failing index.
    fails: crash
    seen: [7.2.4]

  amd-3d-peer-copy-ignores-stream:
    what: hipMemcpy3DPeerAsync makes the copy in the null stream, whichever is given.
    fails: data inside
    seen: [7.2.4]

  amd-captured-row-copy-has-no-kind:
    what: The node of a captured hipMemcpyHtoAAsync or hipMemcpyAtoHAsync is taken to go from host to host, so with
      pageable memory its launch follows a null pointer. HIP 7.2.4 has it only in the first.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pitched-copy-stops-at-seam:
    what: A copy of a rectangle, a box or an array is refused if it goes on from one mapping into the next.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-array-copy-stops-at-seam:
    what: hipMemcpyAtoD and hipMemcpyDtoA refuse some runs that go on from one mapping into the next.
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-captured-2d-description-misread:
    what: In a capture, hipMemcpyParam2DAsync takes a host pointer that is not null whatever the memory type, and takes
      unified memory to be the host's.
    fails: [data, data in decoy]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-empty-copy-refused:
    what: A copy of no bytes is refused in a capture, though it is accepted outside one, and by CUDA.
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-captured-empty-rectangle-crashes:
    what: A captured copy of an empty rectangle or box becomes a node whose launch crashes or never returns.
    fails: [crash, hang]
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-captured-3d-copy-null-description:
    what: In a capture, hipMemcpy3DAsync reads through a null description.
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-peer-copy-ignores-capture:
    what: hipMemcpyPeerAsync and hipMemcpy3DPeerAsync make the copy at once, though their stream is being captured.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-peer-copy-leaves-null-stream:
    what: If both ends are on one other device, hipMemcpyPeer works in that device's null stream, and the current
      device's does not wait for it.
    fails: data unwritten
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-copy-ignores-sync-memops:
    what: A copy of a run of bytes within a device returns before it is done, though both ends have
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS.
    fails: hipErrorNotReady
    seen: [6.3.3]
    mended: 6.4

  amd-other-copies-ignore-sync-memops:
    what: hipMemcpyPeer and the copies of rectangles and boxes return before they are done, though both ends have
      HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS.
    fails: hipErrorNotReady
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-copy-with-stream-returns-early:
    what: hipMemcpyWithStream is documented to wait for its stream, and does not if the copy stays on one device.
    fails: data unwritten
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pitched-upload-reads-late:
    what: An asynchronous copy of a rectangle, a box or an array reads a pageable source after the call has returned.
    fails: data inside
    seen: [7.2.4]
    first: 7.0

  amd-array-freed-twice-after-far-copy:
    what: Once a stream of another device has copied to or from an array, hipFreeArray frees some of its memory twice.
    fails: crash in clean-up
    seen: [6.3.3]
    mended: 6.4

  amd-far-array-row-copy-misses:
    what: In a stream of another device than the array's, hipMemcpyAtoH, hipMemcpyHtoA and their asynchronous forms use
      an array that the device makes for itself.
    fails: data inside
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-array-row-copy-stream-unchecked:
    what: Unlike the other copies, hipMemcpyAtoHAsync and hipMemcpyHtoAAsync use a stream that has been destroyed.
    fails: crash
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-captured-copy-refusal-not-recorded:
    what: When a copy that is being captured is refused for its arguments, that does not become the last error.
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-copy-bounds:
    what: A captured copy of a rectangle, a box or an array may leave its allocation.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-managed-copy-node-runs-early:
    what: A node that copies a rectangle or box with hipMemcpyDeviceToDevice to or from managed memory starts its copy
      when the graph is instantiated, and nothing waits for it.
    fails: data
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-per-thread-2d-copy-waits-for-others:
    what: hipMemcpy2D_spt waits for other blocking streams, as a copy in the null stream does.
    fails: check no-blocking
    seen: [6.4.3]
    first: 6.4
    mended: 7.0

  amd-array-to-array-null-destination:
    what: hipMemcpyAtoA follows a null destination.
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-2d-copy-null-description:
    what: A 2D copy that is described as the driver does reads pCopy with no check for null.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-array-run-wrong-pitch:
    what: hipMemcpyToArray and hipMemcpyFromArray take the buffer's rows to be as many bytes apart as the array has
      elements.
    fails: data inside
    seen: [6.3.3]
    mended: 6.4

  amd-array-run-spread-over-rows:
    what: hipMemcpyToArray and hipMemcpyFromArray spread the count over the array's height, which is right only for a
      whole array. Of less than a row, nothing is copied.
    fails: data inside
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-array-run-kind-unchecked:
    what: Unlike their 2D twins, hipMemcpyToArray and hipMemcpyFromArray do not check the kind.
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-copy-with-stream-is-captured:
    what: hipMemcpyWithStream is captured, though HIP now documents that it may not be.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-host-fill-sets-first-row:
    what: In pinned or registered memory, a fill sets only the first row of each slice unless the rows are packed.
    fails: data unwritten
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-2d-fill-bounds-ignore-pitch:
    what: The bounds check of a 2D fill leaves out the pitch, so rows past the allocation are written.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fill-size-wraps:
    what: The size of a fill of 16- or 32-bit elements wraps around, and a few elements are set.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fill-ends-at-seam:
    what: A linear fill must fit in the mapping in which it starts, though a copy may go on into the next one.
    fails: hipErrorInvalidValue
    seen: [6.3.3]
    mended: 6.4

  amd-pitched-fill-ends-at-seam:
    what: A 2D or 3D fill must fit in the mapping in which it starts, though a copy may go on into the next one.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-3d-fill-ignores-slice-height:
    what: When the width of a 3D fill equals the pitch, the box is set as one run, whatever the height of a slice.
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-3d-fill-slice-step:
    what: The node of a captured 3D fill steps from slice to slice by the height of the box, and not of the buffer.
    fails: data
    seen: [6.3.3]
    mended: 6.4

  amd-captured-empty-fill-refused:
    what: A fill of no bytes succeeds outside a capture, but during one it is checked as a graph's node is, and refused.
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-fill-refusal-not-recorded:
    what: When hipMemsetD8Async, hipMemsetD16Async or hipMemsetD32Async refuses its arguments during a capture, that
      does not become the last error.
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-3d-fill-bounds-count-bytes:
    what: The bounds check of a 3D fill counts only the bytes of the box, and not where they lie.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fill-ignores-sync-memops:
    what: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS does not make a fill wait. A linear fill takes it for a reason not to wait,
      and the others never read it.
    fails: hipErrorNotReady
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-misaligned-fill-aborts:
    what: An assertion ends the process where a fill of 16- or 32-bit elements at a misaligned address should be
      refused.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-wide-2d-fill-stops-short:
    what: A 2D fill of 16- or 32-bit elements takes the width for bytes when it sizes the work, so the end of each row
      is left unset.
    fails: data unwritten
    seen: [7.2.4]

  amd-captured-wide-2d-fill-sets-bytes:
    what: The node of a captured 2D fill of 16- or 32-bit elements sets bytes, to the value's low byte.
    fails: data inside
    seen: [7.2.4]

  amd-wide-2d-fill-pitch-check:
    what: A 2D fill of 16- or 32-bit elements compares the pitch in bytes with the width in elements.
    fails: hipSuccess
    seen: [7.2.4]

  # Variables

  amd-symbol-copy-refuses-default-kind:
    what: hipMemcpyDefault is documented to infer the direction, and the copies of a variable refuse it.
    fails: hipErrorInvalidMemcpyDirection
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-symbol-copy-offset-wraps:
    what: In a copy of a variable, the sum of offset and count wraps around and passes the bounds check.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-symbol-copy-null-pointer:
    what: During a capture, a copy of a variable may have a null pointer at its other end.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-captured-symbol-copy-kind-unchecked:
    what: During a capture, the kind of a copy of a variable is not checked.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  # Modules and launches

  amd-function-by-symbol-null-output:
    what: hipGetFuncBySymbol writes through a null output.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-kernel-of-another-device:
    what: The queries of a module's kernel look for its code on the current device, and follow a null pointer if the
      module is another's.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-module-of-another-device:
    what: Looking up a kernel or a variable in a module aborts the process if another device is current than the
      module's.
    fails: crash
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-library-of-another-device:
    what: hipLibraryGetKernel crashes if the library was first used with another device current.
    fails: crash
    seen: [7.2.4]

  amd-constant-size-is-minus-one:
    what: The size of a kernel's constant memory is given as -1.
    fails: check exact-size
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-function-setters-check-nothing:
    what: hipFuncSetAttribute and hipFuncSetCacheConfig check no argument.
    fails: hipSuccess
    seen: [6.3.3]
    mended: 6.4

  amd-function-attribute-below-range:
    what: hipFuncSetAttribute accepts a number that names no attribute, if it is below those that do.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-cache-config-takes-any-address:
    what: hipFuncSetCacheConfig accepts an address that stands for no kernel.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-cooperative-launch-ignores-capture:
    what: hipLaunchCooperativeKernel runs the kernel instead of capturing it.
    fails: check has-a-node
    seen: [6.3.3]
    mended: 6.4

  amd-module-cooperative-launch-ignores-capture:
    what: hipModuleLaunchCooperativeKernel runs the kernel instead of capturing it.
    fails: check has-a-node
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-cooperative-node-unmarked:
    what: The node of a captured cooperative launch is not marked as cooperative.
    fails: check says-if-cooperative
    seen: [6.4.3, 7.2.4]

  amd-launch-reads-any-address:
    what: A launch takes any address that is no host function for a module's function, and reads through it.
    fails: crash
    seen: [7.2.4]
    first: 7.1

  amd-launch-attributes-refused:
    what: hipLaunchKernelExC refuses any list of attributes that does not ask for a cooperative launch.
    fails: hipErrorInvalidConfiguration
    seen: [7.2.4]

  amd-launch-null-attributes:
    what: hipLaunchKernelExC reads through a null list of attributes.
    fails: crash
    seen: [7.2.4]

  amd-launch-null-argument:
    what: A launch reads through a null pointer among its kernel's arguments.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-launch-in-destroyed-stream:
    what: hipLaunchKernel aborts the process on a destroyed stream, which the other launches refuse.
    fails: crash
    seen: [6.3.3]
    mended: 6.4

  amd-global-size-not-stored:
    what: Asked only for the size, hipModuleGetGlobal succeeds without storing it, unless the variable for it held 0.
    fails: check size-stored
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-module-globals-on-device-zero:
    what: Every module's globals are said to be on device 0.
    fails: check on-its-device
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-block-size-exceeds-limit:
    what: The suggested size of a block is rounded up to whole warps, and so can be above the limit.
    fails: check within-limit
    seen: [6.3.3, 6.4.3, 7.2.4]

  # Pointers

  amd-pointer-info-null-size:
    what: hipMemPtrGetInfo writes through a null pointer for the size.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-registered-range-has-no-base:
    what: hipMemGetAddressRange gives a null base for registered memory.
    fails: check has-a-base
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-range-size-is-32-bits:
    what: hipPointerGetAttribute writes only the low 32 bits of a range's size, so it cannot report 4 GiB or more.
    fails: check all-64-bits
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-variables-on-device-zero:
    what: hipPointerGetAttributes says that every device's copy of a variable is on device 0.
    fails: check own-device
    seen: [6.3.3, 6.4.3, 7.2.4]

  # Pools

  amd-pool-frees-twice:
    what: hipFreeAsync takes any address in a chunk that the pool still holds for an allocation.
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-captured-free-takes-any-memory:
    what: A captured hipFreeAsync takes any allocation, though the header demands a graph's.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-null-stream-beside-capture:
    what: During a capture, hipMallocAsync and hipFreeAsync follow the null stream's pointer, to see if it is capturing.
    fails: crash
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-pool-ignores-threshold:
    what: Whatever the threshold, a free empties the pool if it holds more than is in use.
    fails: check keeps-all
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-early-pool-threshold-lost:
    what: A threshold that is set before the pool's first allocation does not hold.
    fails: check keeps-all
    seen: [7.2.4]
    first: 7.0

  amd-pool-reuses-pending-block:
    what: A block that waits to be freed in another stream is given out again at once in the stream that allocated it.
    fails: check spares-pending-block
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-follows-earlier-event:
    what: A stream that waits for an event of another is given the blocks that the other frees after that event, too.
    fails: check spares-pending-block
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-second-pool-free-blocks:
    what: hipFreeAsync of a block that was given out again waits on the host until its earlier free is done.
    fails: check no-blocking
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-free-async-of-malloc-blocks:
    what: hipFreeAsync of memory from hipMalloc waits on the host, as hipFree does.
    fails: check no-blocking
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-limit-counts-peak:
    what: A pool's limit is held against the most that it ever had, so memory that it gave back cannot be had again.
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-access-stays:
    what: hipMemPoolSetAccess cannot take a peer's access away, and calls the peer an invalid device.
    fails: hipErrorInvalidDevice
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-failed-pool-allocation-keeps-memory:
    what: An allocation from a pool that runs out of memory keeps all that it had taken so far.
    fails: check keeps-nothing
    seen: [7.2.4]
    first: 7.0

  amd-pool-ignores-capture-mode:
    what: While a blocking stream is being captured, hipMallocAsync and hipFreeAsync are refused in every other stream,
      whatever the modes of the capture and the thread.
    fails: hipErrorStreamCaptureUnsupported
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-pool-setup-ignores-thread-mode:
    what: During a global capture a pool cannot be made, destroyed or chosen, even by a thread whose mode allows it.
    fails: hipErrorStreamCaptureUnsupported
    seen: [7.2.4]
    first: 7.0

  # Textures

  amd-texture-unknown-resource-type:
    what: With a type of resource that names nothing, hipCreateTextureObject goes on with no image, and reads through a
      null pointer.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-view-refusal-code:
    what: A view of linear memory is refused with no specific code.
    fails: hipErrorUnknown
    seen: [7.2.4]
    first: 7.0

  amd-texture-flags-unchecked:
    what: hipTexObjectCreate ignores a resource's flags, though the header says that they must be zero.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-ends-at-seam:
    what: A texture over linear memory must fit in the mapping in which it starts.
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-texture-keeps-sampler:
    what: When the image of a texture cannot be made, the sampler that was made for it is never released.
    fails: check given-back
    seen: [6.3.3, 6.4.3]

  amd-texture-flags-unset:
    what: hipTexObjectGetResourceDesc does not set the flags.
    fails: check flags-are-zero
    seen: [6.3.3, 6.4.3, 7.2.4]

  # Virtual memory

  amd-address-free-ignores-size:
    what: hipMemAddressFree ignores the size, and frees the whole range.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-address-free-twice:
    what: For a range that is already freed, hipMemAddressFree finds none, and then uses the null result.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-address-free-refusal-code:
    what: hipMemAddressFree refuses a range that is still mapped with no specific code, though the header lists one.
    fails: hipErrorUnknown
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-reserve-ignores-alignment:
    what: hipMemAddressReserve does not pass the alignment on to the driver.
    fails: check aligned
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-create-size-refusal-code:
    what: hipMemCreate checks its size against a unit smaller than the granularity, and reports what the driver then
      refuses as a lack of memory.
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-map-hides-failure:
    what: hipMemMap reports success whatever the driver says.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-map-past-the-range:
    what: hipMemMap crashes on a mapping that runs past the end of its reserved range.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-retain-takes-no-reference:
    what: hipMemRetainAllocationHandle gives the handle and takes no reference.
    fails: check keeps-the-memory
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.12

  amd-second-map-leaks:
    what: hipMemMap over an existing mapping loses the record of the first. That is the only way to get the reference
      that hipMemRetainAllocationHandle does not take.
    fails: check given-back
    seen: [6.3.3, 6.4.3, 7.2.4]
    wherever:
      - calls: [hipMemRetainAllocationHandle]
        with: [heap]

  amd-retain-unmapped-memory:
    what: hipMemRetainAllocationHandle follows a null pointer for memory that hipMemMap did not map.
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.14

  amd-set-access-unlike-mappings:
    what: hipMemSetAccess compares the size with the range's mappings in an arbitrary order, wherever the pointer is.
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-set-access-location-unread:
    what: hipMemSetAccess never reads the location's type.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-set-access-part-of-mapping:
    what: hipMemSetAccess does not check that the size covers whole mappings.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    mended: 7.0

  amd-unmap-hides-failure:
    what: hipMemUnmap does not check the size, and reports success whatever the driver says.
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-unmap-takes-one-mapping:
    what: Given several adjacent mappings, hipMemUnmap reports success and leaves some of them, so the range cannot be
      freed.
    fails: hipErrorUnknown
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  amd-unmap-twice:
    what: For a range that is already unmapped, hipMemUnmap finds no mapping, and then uses the null result.
    fails: crash
    seen: [6.3.3, 6.4.3]
    mended: 7.2

  # Found by the checks of every case

  amd-early-refusal-not-recorded:
    what: Several functions return their first refusals without making them the last error.
    fails: check last-error
    seen: [6.3.3, 6.4.3, 7.2.4]
    wherever:
      - calls: [hipArrayCreate, hipDrvGetErrorName, hipDrvGetErrorString, hipEventCreate, hipEventCreateWithFlags,
                hipGraphAddBatchMemOpNode, hipGraphBatchMemOpNodeSetParams,
                hipGraphExecBatchMemOpNodeSetParams, hipGraphExecChildGraphNodeSetParams,
                hipGraphInstantiate, hipGraphMemsetNodeSetParams, hipMalloc3DArray, hipMallocArray,
                hipStreamBeginCaptureToGraph, hipStreamGetAttribute]
        with: [hipErrorInvalidValue]
      - calls: [hipEventDestroy, hipMemcpyDtoDAsync, hipMemcpyDtoHAsync, hipMemcpyHtoDAsync, hipMemcpyPeerAsync]
        with: [hipErrorContextIsDestroyed]
      - calls: [hipStreamBeginCaptureToGraph]
        with: [hipErrorNotSupported]
      - calls: [hipGraphExecChildGraphNodeSetParams]
        with: [hipErrorUnknown]

  amd-capture-refusal-not-recorded:
    what: A copy, fill, launch or wait that is refused because of a capture does not become the last error.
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
                hipModuleLaunchCooperativeKernel, hipModuleLaunchKernel]
        with: [hipErrorStreamCaptureInvalidated]
      - calls: [hipDeviceSynchronize]
        with: [hipErrorStreamCaptureUnsupported]
      - calls: [hipFreeAsync, hipMallocAsync, hipMallocFromPoolAsync]
        with: [hipErrorStreamCaptureInvalidated, hipErrorStreamCaptureUnsupported]

  amd-symbol-node-leaves-error:
    what: Changing a node that copies to or from a symbol succeeds, and leaves hipErrorInvalidSymbol as the last error.
    fails: check last-error
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol,
                hipGraphMemcpyNodeSetParamsFromSymbol, hipGraphMemcpyNodeSetParamsToSymbol, hipGraphExecUpdate]
        with: [hipSuccess]

  amd-driver-copy-rewrites-description:
    what: The driver-style 3D copies write the kinds and addresses that they work out into the caller's const description.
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
    fails: check buffer-bounds
    seen: [6.3.3, 6.4.3]
    mended: 7.0
    wherever:
      - calls: [hipMemcpyAtoH, hipMemcpyAtoHAsync]
        with: [before]

  amd-host-fill-blocks:
    what: An asynchronous fill of host memory returns only when its stream is idle.
    fails: check no-blocking
    seen: [6.3.3, 6.4.3]
    mended: 7.0
    wherever:
      - calls: [hipMemsetAsync, hipMemsetAsync_spt, hipMemsetD8Async, hipMemsetD16Async, hipMemsetD32Async,
                hipMemset2DAsync, hipMemset2DAsync_spt, hipMemset3DAsync, hipMemset3DAsync_spt]
        with: [host-memory]

  amd-prefetch-blocks:
    what: hipMemPrefetchAsync returns only when its stream is idle.
    fails: check no-blocking
    seen: [6.3.3, 6.4.3]
    mended: 7.0
    wherever:
      - calls: [hipMemPrefetchAsync]

  amd-pool-growth-blocks:
    what: An allocation in stream order waits for the streams when its pool has to grow.
    fails: check no-blocking
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipMallocAsync, hipMallocFromPoolAsync]

  amd-3d-peer-copy-blocks:
    what: hipMemcpy3DPeerAsync returns only when its stream is idle.
    fails: check no-blocking
    seen: [7.2.4]
    wherever:
      - calls: [hipMemcpy3DPeerAsync]

  amd-captured-copy-leaks:
    what: Each captured hipMemcpyAsync keeps about 500 bytes of the heap after its graph is destroyed.
    fails: check given-back
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipMemcpyAsync]
        with: [heap]

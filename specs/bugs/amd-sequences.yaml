# AMD's HIP runtime: bugs that take several calls to show. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-host-copy-node-refused:
    what: A node that copies a run between pageable and pinned memory refuses hipMemcpyHostToHost, since its check takes
      pinned memory for a device's. HIP 7 also refuses to capture such a copy.
    harm: wrong code
    breaks: The comment on hipMemcpyHostToHost in driver_types.h calls it a copy from the host to the host, and
      hipMemcpyAsync takes it for such memory outside a capture.
    workaround: Give hipMemcpyDefault.
    calls: [hipGraphAddMemcpyNode1D, hipGraphMemcpyNodeSetParams1D, hipMemcpyAsync]
    needs: [hipGraphInstantiate*]
    avoid:
      - hipGraph*Memcpy*1D stated-kind to-pageable|from-pageable to-pinned|to-registered|from-pinned|from-registered
      - hipMemcpyAsync captured stated-kind to-pageable|from-pageable to-pinned|to-registered|from-pinned|from-registered
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-empty-children-abort:
    what: Each empty child graph takes one from the number of streams that its parent needs. With two that number wraps
      around, and instantiating the parent ends the process with an exception.
    harm: crash
    breaks: The comment on hipGraphAddChildGraphNode in hip_runtime_api.h does not ask that a child graph have a node.
    workaround: Add an empty node in place of an empty child graph.
    calls: [hipGraphAddChildGraphNode]
    avoid: [hipGraphInstantiate* has-empty-child]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-launches-of-one-graph-overlap:
    what: A launch of an executable graph does not wait for an earlier launch of it in another stream.
    harm: wrong data
    breaks: CUDA's documentation of cudaGraphLaunch orders a launch behind all earlier launches of its executable graph.
    workaround: Launch an executable graph in one stream, or order its launches with an event.
    calls: [hipGraphLaunch]
    avoid: [hipGraphLaunch running-elsewhere]
    fails: data inside
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-destroying-running-branches-hangs:
    what: If an executable graph with branches is destroyed while it runs, the callback that ends its launch waits for
      the branches' streams. One that shares a hardware queue with the launch's stream never finishes.
    harm: hang
    breaks: CUDA's documentation of the driver's cuGraphExecDestroy frees a graph that is still running once it is done.
    workaround: Wait for the launch before you destroy the executable graph.
    calls: [hipGraphExecDestroy]
    avoid: [hipGraphExecDestroy running has-branches]
    fails: hang
    seen: [6.3.3, 7.2.4]
    sometimes: true

  amd-new-range-lost-after-a-free:
    what: A freed range of addresses is struck from the runtime's table only when the last command lets go of it. If a new
      range has got the address by then, that one is struck, and a later call on it crashes.
    harm: crash
    breaks: The comment on hipMemAddressReserve in hip_runtime_api.h sets no condition on what was freed before.
    workaround: Between freeing a range and reserving the next, run a host function and wait for it.
    calls: [hipMemAddressFree, hipMemAddressReserve]
    avoid: [hipMemAddressReserve after-a-free]
    fails: [crash, crash in clean-up]
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    sometimes: true
    mended: 7.0

  amd-deep-box-copy-stops-at-seam:
    what: A copy of a box, or of a rectangle that is described as the driver does, is refused if it reaches further than
      the mapping in which it starts, though it lies in adjacent mappings. As a node it crashes the launch.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    workaround: Copy less at a time, or back the range with one mapping.
    calls: [hipDrvMemcpy3DAsync, hipGraphAddMemcpyNode, hipMemcpy3D, hipMemcpyParam2D]
    needs: [hipMemMap]
    avoid: [copy pitched to-seamed|from-seamed]
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-wait-node-follows-destroyed-stream:
    what: A launch crashes if a wait node's event was recorded in a stream that has since been destroyed.
    harm: crash
    breaks: The comment on hipStreamDestroy in hip_runtime_api.h sets no condition on the events that a stream has
      recorded.
    workaround: Keep the stream, or record the event again, before the launch.
    calls: [hipGraphAddEventWaitNode]
    needs: [hipStreamDestroy]
    avoid: [hipGraphLaunch event-of-destroyed-stream]
    fails: crash
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-changed-fill-node-ends-at-seam:
    what: A fill node cannot be changed to more bytes than the mapping in which it starts has, though they lie in adjacent
      mappings.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    workaround: Give each mapping a node of its own, or back the range with one mapping.
    calls: [hipGraphExecMemsetNodeSetParams, hipGraphMemsetNodeSetParams]
    needs: [hipMemMap]
    avoid: [hipGraph*SetParams|hipGraphExecUpdate fill to-seamed]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-disabled-node-leaks-its-command:
    what: A launch makes the command of a disabled node and never releases it, so the memory that it names is never freed.
    harm: leak
    breaks: The comment on hipFree in hip_runtime_api.h says that it frees the memory.
    workaround: Launch a graph without the node, in place of disabling it.
    calls: [hipGraphNodeSetEnabled]
    avoid: [hipGraphLaunch has-disabled-node repeated]
    fails: check given-back
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-change-beside-disabled-node-corrupts:
    what: If a copy node is changed between two launches while another node is disabled, the second launch can give the
      device a corrupt packet. It shows when freed memory is overwritten.
    harm: crash
    breaks: The comment on hipGraphExecMemcpyNodeSetParams1D in hip_runtime_api.h sets no condition on the other nodes.
    workaround: Enable every node before you change one.
    calls: [hipGraphExecMemcpyNodeSetParams1D]
    needs: [hipGraphNodeSetEnabled]
    avoid: [hipGraphLaunch has-disabled-node launched copy|kernel]
    fails: [crash, crash in clean-up]
    seen: [7.2.4]
    sometimes: true
    first: 7.0

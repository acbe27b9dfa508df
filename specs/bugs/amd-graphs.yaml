# AMD's HIP runtime: graphs. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-copy-node-flags-unchecked:
    what: A copy node may have any flags, though the header says that they must be zero.
    harm: wrong code
    breaks: The comment on hipMemcpyNodeParams in hip_runtime_api.h demands zero flags, and each function that takes one
      lists hipErrorInvalidValue.
    calls: [hipGraphAddNode, hipGraphExecNodeSetParams, hipGraphNodeSetParams]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-driver-free-node-takes-any-memory:
    what: hipDrvGraphAddMemFreeNode accepts memory from hipMalloc, though hipGraphAddMemFreeNode refuses it.
    harm: wrong code
    breaks: CUDA's documentation of cuGraphAddMemFreeNode promises a refusal for an address that no allocation node
      gave.
    calls: [hipDrvGraphAddMemFreeNode]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pageable-copy-node-ignores-layout:
    what: A copy node between pageable buffers ignores its positions and pitches.
    harm: wrong data
    breaks: CUDA's documentation of cudaGraphAddMemcpyNode says that the node makes the copy that cudaMemcpy3D would,
      with its positions and pitches.
    workaround: Pin the buffers, or copy each row with a node of its own.
    calls: [hipDrvGraphAddMemcpyNode, hipDrvGraphMemcpyNodeSetParams, hipGraphAddMemcpyNode,
      hipGraphMemcpyNodeSetParams, hipMemcpy2DAsync, hipMemcpy3DAsync, hipMemcpyParam2DAsync]
    needs: [hipGraphLaunch*]
    avoid:
      - hipGraph* pitched to-pageable from-pageable
      - captured pitched to-pageable from-pageable
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-copy-node-unknown-memory-type:
    what: A copy node that is described as the driver does may have a memory type that names nothing.
    harm: wrong code
    breaks: The comment on hipDrvGraphAddMemcpyNode in hip_runtime_api.h lists hipErrorInvalidValue, which HIP 6 gives
      for such a type.
    calls: [hipDrvGraphAddMemcpyNode, hipDrvGraphExecMemcpyNodeSetParams, hipDrvGraphMemcpyNodeSetParams]
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-fill-node-overruns-rows:
    what: A fill node fills rows of 2- and 4-byte elements past their width, up to a multiple of 16 elements.
    harm: wrong data
    breaks: CUDA's documentation of cudaGraphAddMemsetNode says that the node makes the fill that its parameters
      describe.
    workaround: Give each row a fill node of its own.
    calls: [hipDrvGraphAddMemsetNode, hipDrvGraphExecMemsetNodeSetParams, hipGraphAddMemsetNode, hipGraphAddNode,
      hipGraphExecMemsetNodeSetParams, hipGraphExecNodeSetParams, hipGraphMemsetNodeSetParams, hipGraphNodeSetParams]
    avoid: [hipGraphAddMemsetNode|hipGraphMemsetNodeSetParams wide rows]
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-exec-copy-node-null-parameters:
    what: hipDrvGraphExecMemcpyNodeSetParams reads through null parameters.
    harm: crash
    breaks: The comment on hipDrvGraphExecMemcpyNodeSetParams in hip_runtime_api.h lists hipErrorInvalidValue, which its
      sister functions give for null parameters.
    workaround: Check the parameters for null before the call.
    calls: [hipDrvGraphExecMemcpyNodeSetParams]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-batch-node-keeps-callers-list:
    what: A batch node keeps a pointer to the caller's list, and reads it at each launch.
    harm: wrong data
    breaks: The comment on hipGraphBatchMemOpNodeGetParams in hip_runtime_api.h says that the node owns its list.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/8911
    workaround: Keep the list alive, and unchanged, for as long as the graph may be launched.
    calls: [hipGraphAddBatchMemOpNode]
    fails: data
    seen: [6.4.3, 7.2.4]
    mended: 7.15

  amd-batch-node-list-unchecked:
    what: A batch node's list, flags and context are not checked, though hipStreamBatchMemOp checks its list and flags.
    harm: wrong code
    breaks: The comment on hipGraphAddBatchMemOpNode in hip_runtime_api.h lists hipErrorInvalidValue, and that on
      hipStreamBatchMemOp limits the count and demands zero flags.
    calls: [hipGraphAddBatchMemOpNode, hipGraphBatchMemOpNodeSetParams, hipGraphExecBatchMemOpNodeSetParams]
    fails: hipSuccess
    seen: [6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-batch-node-unknown-operation:
    what: A batch node accepts an operation that names nothing.
    harm: wrong code
    breaks: The comment on hipGraphAddBatchMemOpNode in hip_runtime_api.h lists hipErrorInvalidValue, which CUDA gives
      for such an operation.
    calls: [hipGraphAddBatchMemOpNode, hipGraphBatchMemOpNodeSetParams, hipGraphExecBatchMemOpNodeSetParams]
    fails: hipSuccess
    seen: [6.4.3, 7.2.4]

  amd-update-skips-batch-node:
    what: hipGraphExecUpdate succeeds, and leaves a batch node as it was.
    harm: wrong data
    breaks: The comment on hipGraphExecUpdate in hip_runtime_api.h says that an update that is possible is made.
    workaround: Instantiate the graph again.
    calls: [hipGraphExecUpdate]
    needs: [hipGraphAddBatchMemOpNode]
    fails: data
    seen: [6.4.3, 7.2.4]

  amd-child-graph-may-allocate:
    what: hipGraphAddChildGraphNode clones a graph that allocates into the node, though hipGraphClone refuses such a
      graph.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphAddChildGraphNode promises a refusal for a child that allocates or frees.
    calls: [hipGraphAddChildGraphNode]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-node-stays:
    what: A node joins the graph before its dependencies are checked, and stays when they are refused.
    harm: wrong data
    breaks: No document speaks of it, but a refused call leaves a node in the graph, which every launch then runs.
    workaround: Discard the graph after a refusal.
    calls: [hip*GraphAdd*Node*]
    fails: check no-node-added
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-graph-holds-freed-memory:
    what: A graph whose memory another graph has freed still counts as holding it, and cannot be launched again.
    harm: wrong code
    breaks: The page on graphs in HIP's manual says that a free node of another graph ends an allocation's life.
    workaround: Free the memory in the graph that allocates it.
    calls: [hipGraphAddMemFreeNode]
    fails: hipErrorInvalidValue
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-array-copy-node-default-kind:
    what: With hipMemcpyDefault, a node that copies between pageable memory and an array or a variable takes both for
      host buffers, and follows a null pointer.
    harm: crash
    breaks: CUDA's documentation of cudaMemcpy3D and cudaGraphAddMemcpyNodeToSymbol recommends the default kind for
      these copies.
    workaround: Name the direction, such as hipMemcpyHostToDevice.
    calls: [hipGraphAddMemcpyNode, hipGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeToSymbol,
      hipGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol,
      hipGraphMemcpyNodeSetParamsFromSymbol, hipGraphMemcpyNodeSetParamsToSymbol, hipMemcpy3DAsync]
    needs: [hipGraphLaunch*]
    avoid:
      - hipGraph*Symbol to-pageable|from-pageable !stated-kind
      - captured to-array|from-array|to-symbol|from-symbol to-pageable|from-pageable !stated-kind
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-added-copy-node-bounds:
    what: hipGraphAddMemcpyNode accepts a box that leaves its allocation.
    harm: wrong code
    breaks: The comment on hipGraphAddMemcpyNode in hip_runtime_api.h lists hipErrorInvalidValue, which AMD's own
      negative test of it expects for such a box.
    workaround: Check yourself that the box ends inside both allocations.
    calls: [hipGraphAddMemcpyNode]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-changed-copy-node-bounds:
    what: hipGraphMemcpyNodeSetParams accepts a box that leaves its allocation, which earlier releases refuse.
    harm: wrong code
    breaks: The comment on hipGraphMemcpyNodeSetParams in hip_runtime_api.h lists hipErrorInvalidValue, which HIP 6
      gives for such a box.
    workaround: Check yourself that the box ends inside both allocations.
    calls: [hipGraphMemcpyNodeSetParams]
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-symbol-node-checks-one-end:
    what: In a node that copies to or from a variable, only the variable's end of the copy is checked against its size.
    harm: wrong code
    breaks: The comment on hipGraphAddMemcpyNodeToSymbol in hip_runtime_api.h lists hipErrorInvalidValue, which CUDA
      gives for a copy that leaves either end.
    workaround: Check yourself that the copy ends inside the other allocation.
    calls: [hipGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeToSymbol, hipGraphExecMemcpyNodeSetParamsFromSymbol,
      hipGraphExecMemcpyNodeSetParamsToSymbol, hipGraphMemcpyNodeSetParamsFromSymbol,
      hipGraphMemcpyNodeSetParamsToSymbol]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-symbol-node-kind-unchecked:
    what: A new node that copies to or from a variable may have any kind, though the functions that change such a node
      check it.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphAddMemcpyNodeToSymbol names the three kinds that are allowed.
    calls: [hipGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeToSymbol]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-update-refuses-symbol-node:
    what: hipGraphExecUpdate takes a node's source for its symbol, and so refuses every graph that copies to a variable.
    harm: wrong code
    breaks: The comment on hipGraphExecUpdate in hip_runtime_api.h says that an update that is possible is made.
    workaround: Instantiate the graph again.
    calls: [hipGraphExecUpdate]
    needs: [hip*ToSymbol*]
    avoid: [hipGraphExecUpdate to-symbol]
    fails: hipErrorGraphExecUpdateFailure
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pinned-fill-node-runs-early:
    what: A fill node fills pinned memory when the graph is instantiated, and never when it is launched.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that a graph's operations run when it is launched.
    workaround: Fill device memory, and copy that to the pinned memory with a further node.
    calls: [hipGraphAddMemsetNode, hipGraphAddNode]
    needs: [hipGraphLaunch*]
    avoid:
      - hipGraph*Node* fill to-pinned|to-registered
      - captured fill to-pinned|to-registered
    fails: data
    seen: [6.4.3]
    seen_mended: [7.2.4]
    sometimes: true
    first: 6.4
    mended: 7.2

  amd-empty-node-type-refused:
    what: hipGraphAddNode refuses the empty type.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphAddNode says that it adds a node of any type.
    workaround: Use hipGraphAddEmptyNode.
    calls: [hipGraphAddNode]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-host-node-change-reaches-queued-launch:
    what: After hipGraphExecHostNodeSetParams, a launch that was already waiting in its stream makes the new call.
    harm: wrong data
    breaks: CUDA's documentation of cudaGraphExecHostNodeSetParams says that launches already queued are left as they
      were.
    workaround: Wait for the earlier launches before you change the node.
    calls: [hipGraphExecHostNodeSetParams]
    avoid: [hipGraphExecHostNodeSetParams|hipGraphExecUpdate host-function running]
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-exec-copy-node-runs-when-set:
    what: A copy between host and device is carried out by the call that sets it in an executable graph, with no launch.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that a graph's operations run when it is launched.
    workaround: Change the node in the graph, and instantiate that again.
    calls: [hipGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecNodeSetParams]
    avoid: [hipGraphExecMemcpyNodeSetParamsFromSymbol]
    fails: data
    seen: [6.4.3]
    seen_mended: [7.2.4]
    first: 6.4
    mended: 7.2

  amd-update-skips-child-graph:
    what: Changing an executable graph succeeds, but a fill inside a child graph keeps its old parameters.
    harm: wrong data
    breaks: The comment on hipGraphExecUpdate in hip_runtime_api.h says that an update that is possible is made.
    workaround: Instantiate the graph again.
    calls: [hipGraphExecNodeSetParams, hipGraphExecUpdate]
    needs: [hipGraphAddChildGraphNode]
    fails: data
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-exec-node-change-skips-kernel:
    what: hipGraphExecNodeSetParams succeeds, but a kernel node of a graph without branches still runs with its old
      arguments.
    harm: wrong data
    breaks: hip_runtime_api.h says that the function updates the parameters of an executable graph's node.
    reports: [https://github.com/ROCm/clr/commit/08aee16573616dc561007f1eb103e7a08c82f456]
    workaround: Use hipGraphExecKernelNodeSetParams.
    calls: [hipGraphExecNodeSetParams]
    avoid: [hipGraphExecNodeSetParams kernel]
    fails: [data in old, data in b]
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-fill-node-change-needs-pitch:
    what: A fill node cannot be changed to a rectangle unless its memory was allocated with a pitch.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphExecUpdate lets the value of a 2D fill change, and AMD's change log for
      7.14 calls the refusal a fault.
    reports:
      - https://github.com/ROCm/hip/issues/3888
      - https://github.com/ROCm/rocm-systems/pull/5760
    workaround: Allocate with hipMallocPitch, or make a new graph and instantiate it.
    calls: [hipGraphExecUpdate, hipGraphMemsetNodeSetParams]
    avoid: [hipGraphExecUpdate|hipGraphMemsetNodeSetParams fill rows|slices]
    fails: hipErrorGraphExecUpdateFailure
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.14

  amd-update-misses-moved-edge:
    what: hipGraphExecUpdate compares only the number of each node's dependencies.
    harm: wrong data
    breaks: CUDA's documentation of cudaGraphExecUpdate promises a refusal if a node's dependency is not that of its
      counterpart.
    workaround: Instantiate the graph again whenever its edges have changed.
    calls: [hipGraphExecUpdate]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-update-is-partly-made:
    what: hipGraphExecUpdate updates nodes one by one until it finds the fault, and they stay so.
    harm: wrong data
    breaks: The comment on hipErrorGraphExecUpdateFailure in hip_runtime_api.h says that the update was not made.
    workaround: After a refusal, destroy the executable graph and instantiate a new one.
    calls: [hipGraphExecUpdate]
    fails: data
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-node-type-unchecked:
    what: Functions that get and set the parameters of host, copy, fill and batch nodes take a node of any type, and use
      its memory as if it had theirs.
    harm: crash
    breaks: The comment on hipGraphHostNodeGetParams in hip_runtime_api.h lists hipErrorInvalidValue, as do those on the
      others. AMD's own test of it is turned off for its crash.
    workaround: Ask hipGraphNodeGetType first.
    calls: [hipGraphBatchMemOpNodeGetParams, hipGraphBatchMemOpNodeSetParams, hipGraphExecBatchMemOpNodeSetParams,
      hipGraphExecChildGraphNodeSetParams, hipGraphExecHostNodeSetParams, hipGraphExecKernelNodeSetParams,
      hipGraphHostNodeGetParams, hipGraphHostNodeSetParams, hipGraphMemcpyNodeGetParams, hipGraphMemsetNodeGetParams,
      hipGraphMemsetNodeSetParams]
    fails: [hipSuccess, crash]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-allocating-graph-stays-instantiated:
    what: A graph that allocates still counts as instantiated after its executable is destroyed.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphInstantiateWithFlags refuses a second executable of such a graph only while
      the first exists.
    workaround: Keep the first executable graph, or build the graph again.
    calls: [hipGraphInstantiate*]
    fails: hipErrorNotSupported
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-kernel-node-holds-one-attribute:
    what: Once an attribute of a kernel node is set, no other can be read.
    harm: wrong code
    breaks: The comment on hipGraphKernelNodeGetAttribute in hip_runtime_api.h offers a node's attribute, whichever was
      set last.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11278
    workaround: Keep your own record of the attributes.
    calls: [hipGraphKernelNodeGetAttribute]
    needs: [hipGraphKernelNodeSetAttribute]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-kernel-node-priority-refused:
    what: The ends of the range are swapped in the check of a kernel node's priority, so every priority is refused.
    harm: wrong code
    breaks: The comment on hipLaunchAttributePriority in hip_runtime_api.h says that it is valid for a graph's node.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11278
    calls: [hipGraphKernelNodeSetAttribute]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-graph-roots-start-early:
    what: Of a graph with several roots, those that get a stream of their own start without waiting for earlier work.
    harm: wrong data
    breaks: CUDA's documentation of cudaGraphLaunch orders a launch behind all earlier work in its stream.
    workaround: Wait for the stream before the launch.
    calls: [hipGraphLaunch]
    avoid: [hipGraphLaunch has-several-roots]
    fails: data inside
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-graph-launch-ignores-capture:
    what: hipGraphLaunch runs the graph at once, though its stream is being captured.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that work given to a capturing stream is not carried out.
    workaround: Launch the graph outside the capture, or add it to the captured graph with hipGraphAddChildGraphNode.
    calls: [hipGraphLaunch]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-relaunch-with-live-allocation:
    what: A second launch of a graph whose allocation is still live is not refused, and crashes.
    harm: crash
    breaks: CUDA's documentation of cudaGraphLaunch promises a refusal while an allocation of the last launch is live.
    workaround: Free the graph's allocations before you launch it again.
    calls: [hipGraphLaunch]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-linear-copy-node-parameters-lost:
    what: hipGraphMemcpyNodeGetParams does not return the parameters of a node from hipGraphAddMemcpyNode1D.
    harm: wrong data
    breaks: The comment on hipGraphMemcpyNodeGetParams in hip_runtime_api.h promises the parameters of a copy node, and
      excepts none.
    workaround: Keep your own record of the parameters.
    calls: [hipGraphMemcpyNodeGetParams]
    needs: [hipGraphAddMemcpyNode1D]
    fails: check run-is-described
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-node-enabled-is-not-one:
    what: hipGraphNodeGetEnabled gives the value that was set, where the documentation promises 1.
    harm: wrong data
    breaks: The comment on hipGraphNodeGetEnabled in hip_runtime_api.h promises 1 for a node that is enabled.
    workaround: Compare the answer with 0, and not with 1.
    calls: [hipGraphNodeGetEnabled]
    needs: [hipGraphNodeSetEnabled]
    fails: check reads-as-one
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-remove-dependencies-null-node:
    what: hipGraphRemoveDependencies reads through a null node in its lists.
    harm: crash
    breaks: The comment on hipGraphRemoveDependencies in hip_runtime_api.h lists hipErrorInvalidValue, which
      hipGraphAddDependencies gives for a null node.
    workaround: Check the nodes for null before the call.
    calls: [hipGraphRemoveDependencies]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-update-crashes-on-driver-copy-node:
    what: hipGraphExecUpdate crashes on a graph with a copy node that is described as the driver does.
    harm: crash
    breaks: No document speaks of it, but a valid update crashes.
    workaround: Instantiate the graph again, or add the node with hipGraphAddMemcpyNode.
    calls: [hipGraphExecUpdate]
    needs: [hipDrvGraphAddMemcpyNode]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-instantiation-recurses:
    what: Instantiating a graph recurses once for each node of a chain, so a long chain overflows the stack.
    harm: crash
    breaks: AMD's change log for 7.12 calls the overflow on a large graph a fault. The size of the stack decides how
      long a chain it takes.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/2876
    workaround: Instantiate on a thread with a larger stack, or split the chain into several graphs.
    calls: [hipGraphInstantiate*]
    fails: crash
    seen: [6.3.3, 7.2.4]
    sometimes: true
    mended: 7.12

  amd-disabled-node-drops-edges:
    what: A disabled copy or kernel node no longer orders the nodes before it ahead of those after it, when these run in
      different streams.
    harm: wrong data
    breaks: The comment on hipGraphNodeSetEnabled in hip_runtime_api.h says that a disabled node acts as an empty one.
    reports:
      - https://github.com/ROCm/rocm-systems/issues/11359
    workaround: Add an edge from each node before it to each node after it.
    calls: [hipGraphNodeSetEnabled]
    avoid: [hipGraphNodeSetEnabled copy|kernel has-branches]
    fails: data in seen
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-copy-node-changed-while-disabled:
    what: A copy or kernel node of an executable graph that is changed while it is disabled does nothing once it is
      enabled.
    harm: wrong data
    breaks: The comment on hipGraphNodeSetEnabled in hip_runtime_api.h says that disabling and enabling leave a node's
      parameters alone.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/9063
    workaround: Enable the node before you change it.
    calls: [hipGraphExecKernelNodeSetParams, hipGraphExecMemcpyNodeSetParams, hipGraphExecMemcpyNodeSetParams1D,
      hipGraphExecUpdate]
    needs: [hipGraphNodeSetEnabled]
    avoid:
      - hipGraphExec*SetParams* disabled copy|kernel
      - hipGraphExecUpdate has-disabled-node copy|kernel
    fails: data unwritten
    seen: [7.2.4]
    first: 7.0

  amd-child-graph-ignores-other-branches:
    what: A child graph without branches neither waits for a dependency in another stream, nor is waited for by a
      dependent in one.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that a launch respects the dependencies between nodes.
    reports:
      - https://github.com/ROCm/clr/commit/4d1ded9eaf949df3381b6d3484ce8f8ee1e75801
      - https://github.com/ROCm/rocm-systems/pull/5687
    workaround: Put the child's nodes in the graph itself.
    calls: [hipGraphAddChildGraphNode, hipGraphExecChildGraphNodeSetParams]
    avoid: [hipGraphLaunch has-child has-branches]
    fails: data inside
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    sometimes: true
    mended: 7.2

  amd-launched-branches-leak:
    what: A graph with branches keeps some of the heap, and of a device's memory, once it has been launched.
    harm: leak
    breaks: The comment on hipGraphExecDestroy in hip_runtime_api.h says that it destroys the executable, which is all
      that a program can release.
    workaround: Instantiate a graph once, and launch that executable graph many times.
    fails: check given-back
    seen: [6.4.3]
    seen_mended: [7.2.4]
    first: 6.4
    mended: 7.2
    wherever:
      - calls: [hipGraphLaunch]
        with: [heap, device]

  amd-graph-allocation-leaks:
    what: The device never gets back the memory of a graph's allocation, though it is freed, the graph is destroyed and
      the graphs' memory is trimmed.
    harm: leak
    breaks: The comment on hipDeviceGraphMemTrim in hip_runtime_api.h says that it gives the unused memory of graphs
      back to the system.
    workaround: Allocate the memory outside the graph, with hipMalloc.
    calls: [hipGraphAddMemAllocNode, hipDeviceGraphMemTrim]
    fails: check
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-allocation-node-drops-edges:
    what: An allocation node does not wait for a dependency in another stream, so the nodes after it start early.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that a launch respects the dependencies between nodes.
    workaround: Add edges from the allocation's dependencies to the nodes after it.
    calls: [hipGraphAddMemAllocNode]
    avoid: [hipGraphLaunch has-allocation has-branches]
    fails: data inside
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    sometimes: true
    mended: 7.2

  amd-box-copy-node-ends-at-seam:
    what: A node that copies a box must fit in the mapping in which it starts, though one that copies a run may go on
      into the next. hipGraphAddMemcpyNode takes such a box, and its launch crashes.
    harm: crash
    breaks: The page on virtual memory in HIP's manual offers one continuous range, whatever allocations lie behind it.
    workaround: Split the copy where one mapping ends, or back the range with one mapping.
    calls: [hipDrvGraphAddMemcpyNode, hipDrvGraphExecMemcpyNodeSetParams, hipDrvGraphMemcpyNodeSetParams,
      hipGraphAddMemcpyNode, hipGraphAddNode, hipGraphExecMemcpyNodeSetParams, hipGraphExecNodeSetParams,
      hipGraphMemcpyNodeSetParams]
    needs: [hipMemMap]
    avoid: [hipGraph*Node* copy pitched to-seamed|from-seamed]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-fill-node-ends-at-seam:
    what: A fill node must fit in the mapping in which it starts, though a copy node may go on into the next one.
    harm: wrong code
    breaks: The page on virtual memory in HIP's manual offers one continuous range, whatever allocations lie behind it.
    workaround: Split the fill where one mapping ends, or back the range with one mapping.
    calls: [hipGraphAddMemsetNode, hipGraphAddNode, hipGraphExecMemsetNodeSetParams, hipGraphExecNodeSetParams,
      hipGraphMemsetNodeSetParams]
    needs: [hipMemMap]
    avoid: [hipGraph*Node* fill to-seamed]
    fails: hipErrorInvalidValue
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-branches-in-another-device:
    what: A graph with branches crashes when it is launched in a stream of another device than it was instantiated on.
    harm: crash
    breaks: No document speaks of it, but a launch that HIP 6 carries out crashes.
    workaround: Instantiate the graph with the stream's device current.
    calls: [hipGraphLaunch]
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-many-child-graphs-crash:
    what: A graph of two dozen child graphs, with edges from one branch to another, crashes.
    harm: crash
    breaks: No document speaks of it, but a valid graph crashes.
    workaround: Put the children's nodes in the graph itself.
    calls: [hipGraphAddChildGraphNode]
    fails: crash
    seen: [7.2.4]
    first: 7.0

  amd-nested-branches-crash:
    what: A launch crashes if a child of a child graph has branches.
    harm: crash
    breaks: The comment on hipGraphAddChildGraphNode in hip_runtime_api.h sets no limit on what a child graph holds.
    workaround: Put the nodes of the inner child into the outer one, or in a chain.
    calls: [hipGraphAddChildGraphNode]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-child-cycle-unchecked:
    what: A graph is instantiated though its child graph has a cycle, which earlier releases refuse.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphInstantiate says that a graph's structure is validated, and AMD's own test
      of it expects hipErrorInvalidValue for a cycle in a child.
    calls: [hipGraphInstantiate]
    needs: [hipGraphAddChildGraphNode]
    fails: hipSuccess
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-allocating-graph-loses-edges:
    what: An edge can be removed from a graph that allocates or frees, which may leave a use ahead of its allocation.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphAddMemAllocNode says that the edges of such a graph cannot be deleted.
    calls: [hipGraphRemoveDependencies]
    needs: [hipGraphAddMemAllocNode, hipGraphAddMemFreeNode]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-allocation-node-takes-any-size:
    what: An allocation node of SIZE_MAX bytes is added, though no address can be reserved for it.
    harm: wrong code
    breaks: CUDA's documentation of cudaGraphAddMemAllocNode says that the call gives the allocation's address, and lists
      cudaErrorOutOfMemory.
    calls: [hipGraphAddMemAllocNode]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-semaphore-nodes-missing:
    what: The eight functions for nodes of semaphores are exported, but their entries in the runtime's table of functions
      are never filled, so each call jumps to a null address.
    harm: crash
    breaks: Their comments in hip_runtime_api.h list hipSuccess and hipErrorInvalidValue.
    workaround: Signal or wait in the stream, between two graphs.
    calls: [hipGraph*ExternalSemaphores*]
    fails: crash
    seen: [7.2.4]
    first: 7.2

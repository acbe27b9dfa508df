format: 1
name: forked-captures
summary: A capture forks into two streams, which each prepare half of a kernel's input, and joins them again.
tags: [capture, graph]
requires: [kernels]
include: [on-each-device]
omit: [from-another-device]

params:
  origin: every-stream-kind
  branch: every-stream-kind
where: origin.capturable and branch.made

given:
  how: hipStreamCaptureModeGlobal
  nested: false  # whether the second branch forks from the first
  target: null   # the graph to capture into, if it is not a new one
  s: hipStreamCreateWithPriority(_, origin.flags, origin.priority) if origin.made else origin.handle
  branches: each(i, 2, hipStreamCreateWithPriority(_, branch.flags, branch.priority))
  events: each(i, 4, hipEventCreate(_))
  launcher: hipStreamCreate(_)
  input: buffer(pinned, 128)
  staged: buffer(device, 256)
  result: buffer(device, 256)
  output: buffer(pinned, 256)
  blocks: {x: 2, y: 1, z: 1}
  threads: {x: 64, y: 1, z: 1}
  arguments:
    - out(result, hipDeviceptr_t)
    - out(staged, hipDeviceptr_t)
    - out(256, size_t)

steps:
  - hipStreamBeginCapture(s, how) if target == null else hipStreamBeginCaptureToGraph(s, target, null, null, 0, how)
  - hipEventRecord(events[0], s)
  - hipStreamWaitEvent(branches[0], events[0], 0)
  - if: nested
    steps:
      - hipEventRecord(events[1], branches[0])
  - hipStreamWaitEvent(branches[1], events[1] if nested else events[0], 0)
  - hipMemsetAsync(staged, 0, 128, branches[0])
  - hipMemcpyAsync(staged, input, 128, hipMemcpyHostToDevice, branches[0])
  - hipMemsetAsync(staged + 128, 5, 128, branches[1])
  - for: {i: 2}
    steps:
      - check: hipStreamGetCaptureInfo(branches[i], _, _).pId == hipStreamGetCaptureInfo(s, _, _).pId
      - hipEventRecord(events[2 + i], branches[i])
      - hipStreamWaitEvent(s, events[2 + i], 0)
  - let:
      info: hipStreamGetCaptureInfo_v2(s, _, _, _, _, _)
  - check: info.captureStatus_out == hipStreamCaptureStatusActive and info.id_out > 0 and info.numDependencies_out == 2
  - let:
      joined: each(i, 2, info.dependencies_out[i])
      types: each(i, 2, hipGraphNodeGetType(joined[i], _))
  - check: min(types) == hipGraphNodeTypeMemcpy and max(types) == hipGraphNodeTypeMemset
  - hipLaunchKernel(host_symbol('hipspec_square'), blocks, threads, arguments, 0, s)
  - hipMemcpyAsync(output, result, 256, hipMemcpyDeviceToHost, s)
  - let:
      g: hipStreamEndCapture(s, _)
      ended: hipStreamGetCaptureInfo_v2(s, _, out(0), out(null), out(null), out(0))
      kernel: hipGraphNodeGetDependentNodes(joined[0], _, out(1)).pDependentNodes
      download: hipGraphNodeGetDependentNodes(kernel, _, out(1)).pDependentNodes
  - check:
      - ended.captureStatus_out == hipStreamCaptureStatusNone
      - ended.id_out == 0 and ended.graph_out == null and ended.dependencies_out == null and ended.numDependencies_out == 0
      - each(i, 2, hipStreamIsCapturing(branches[i], _) == hipStreamCaptureStatusNone)
      - g == info.graph_out and (target == null or g == target)
      - hipGraphGetNodes(g, null, _) == 5 and hipGraphGetRootNodes(g, null, _) == 2 and hipGraphGetEdges(g, null, null, _) == 4
      - hipGraphNodeGetType(kernel, _) == hipGraphNodeTypeKernel and hipGraphNodeGetDependencies(kernel, null, _) == 2
      - hipGraphNodeGetType(download, _) == hipGraphNodeTypeMemcpy
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)
  - &rounds
    for: {round: 3}
    steps:
      - write(input, round + 2, 128)
      - do: hipGraphLaunch(exec, launcher)
        effect:
          - copy(staged, input, 128)
          - fill(staged + 128, 5, 128)
          - fill(result, (round + 2) * (round + 2), 128)
          - fill(result + 128, 25, 128)
          - copy(output, result, 256)
      - hipStreamSynchronize(launcher)
      - verify(output)

cases:
  each-mode:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
      from_a_branch: [false, true]
      into_a_graph: [false, true]
    given:
      how: mode
      nested: from_a_branch
      target: hipGraphCreate(_, 0) if into_a_graph else null
  edges-are-listed:
    after:
      - let:
          edges: hipGraphGetEdges(g, out([null, null, null, null]), out([null, null, null, null]), out(4))
          roots: hipGraphGetRootNodes(g, out([null, null]), out(2)).pRootNodes
      - check:
          - roots[0] != roots[1] and each(i, 2, hipGraphNodeGetType(roots[i], _)) == each(i, 2, hipGraphNodeTypeMemset)
          - each(j, 2, max(each(i, 4, 1 if edges.from[i] == joined[j] and edges.to[i] == kernel else 0)) == 1)
          - max(each(i, 4, 1 if edges.from[i] == kernel and edges.to[i] == download else 0)) == 1
      - hipGraphRemoveDependencies(g, edges.from, edges.to, 4)
      - check: hipGraphGetEdges(g, null, null, _) == 0 and hipGraphGetRootNodes(g, null, _) == 5
  used-as-any-graph:
    params:
      use: {clone: 0, child: 1, with-flags: 2, with-parameters: 3}
      into_a_graph: [false, true]
    given:
      target: hipGraphCreate(_, 0) if into_a_graph else null
      wishes: {flags: 0}
    after:
      - let:
          whole: hipGraphClone(_, g) if use == 0 else hipGraphCreate(_, 0) if use == 1 else g
      - if: use == 1
        steps:
          - hipGraphAddChildGraphNode(_, whole, null, 0, g)
      - let:
          exec: >-
            hipGraphInstantiateWithParams(_, whole, out(wishes)).pGraphExec if use == 3 else
            hipGraphInstantiateWithFlags(_, whole, 0)
      - *rounds
  branches-capture-afterwards:
    summary: Each stream that was a branch, and the origin, then has a capture of its own, all at the same time.
    params: {origin: all, branch: all}
    given:
      streams: branches + [s]
      marks: each(i, 3, hipEventCreate(_))
      lanes: buffer(device, 3 * 64)
      lane_arguments: each(i, 3, [out(lanes + 64 * i, hipDeviceptr_t), out(i + 1, uint32_t), out(16, size_t)])
    after:
      - for: {i: 3}
        steps:
          - hipStreamBeginCapture(streams[i], how)
          - hipEventRecord(marks[i], streams[i])
      - for: {i: 3}
        steps:
          - hipStreamWaitEvent(streams[i], marks[i], 0)
          - hipLaunchKernel(host_symbol('hipspec_fill'), blocks, threads, lane_arguments[i], 0, streams[i])
      - let:
          graphs: each(i, 3, hipStreamEndCapture(streams[i], _))
      - for: {i: 3}
        steps:
          - check: hipGraphGetNodes(graphs[i], null, _) == 1
          - do: hipGraphLaunch(hipGraphInstantiate(_, graphs[i], null, null, 0), streams[i])
            effect: fill(lanes + 64 * i, i + 1, 16, 4)
  no-work-at-all:
    steps:
      - hipStreamBeginCapture(s, how)
      - hipEventRecord(events[0], s)
      - for: {i: 2}
        steps:
          - hipStreamWaitEvent(branches[i], events[0], 0)
      - for: {i: 2}
        steps:
          - hipEventRecord(events[2 + i], branches[i])
          - hipStreamWaitEvent(s, events[2 + i], 0)
      - check: hipGraphGetNodes(hipStreamEndCapture(s, _), null, _) == 0
  nodes-added-in-between:
    summary: A node that is added by hand takes its place between captured ones.
    params:
      kind: {fill: 0, kernel: 1, child: 2}
    given:
      paint: {dst: staged, value: 5, elementSize: 1, width: 256, height: 1}
      filling: >-
        {func: host_symbol('hipspec_fill'), gridDim: blocks, blockDim: threads,
          kernelParams: [out(staged, hipDeviceptr_t), out(0x05050505, uint32_t), out(64, size_t)]}
      child: hipGraphCreate(_, 0)
      painter: hipGraphAddMemsetNode(_, child, null, 0, paint)
    steps:
      - hipStreamBeginCapture(s, how)
      - hipMemsetAsync(staged, 0, 256, s)
      - let:
          info: hipStreamGetCaptureInfo_v2(s, _, null, _, _, _)
          added: >-
            hipGraphAddMemsetNode(_, info.graph_out, info.dependencies_out, 1, paint) if kind == 0 else
            hipGraphAddKernelNode(_, info.graph_out, info.dependencies_out, 1, filling) if kind == 1 else
            hipGraphAddChildGraphNode(_, info.graph_out, info.dependencies_out, 1, child)
      - hipStreamUpdateCaptureDependencies(s, [added], 1, hipStreamSetCaptureDependencies)
      - hipLaunchKernel(host_symbol('hipspec_square'), blocks, threads, arguments, 0, s)
      - do: hipGraphLaunch(hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0), launcher)
        effect:
          - fill(staged, 5, 256)
          - fill(result, 25, 256)

api: hipStreamBeginCaptureToGraph
summary: Captures a stream's work into a graph that exists, behind some of its nodes.
include: [on-each-device, every-capture-mode, begins-a-capture, refuses-destroyed-stream, waits-for-no-stream]

params:
  count: [1, 2]

given:
  h: buffer(pinned, 256)
  g: hipGraphCreate(_, 0)
  halves: each(i, 2, host_function(h + 128 * i, 0x11223344 + i, 32))
  nodes: "each(i, 2, hipGraphAddHostNode(_, g, null, 0, {fn: halves[i].function, userData: halves[i].data}))"

args:
  stream: s
  graph: g
  dependencies: nodes
  dependencyData: null
  numDependencies: count
  mode: how

then:
  - check: hipStreamGetCaptureInfo_v2(s, _, null, _, null, _).numDependencies_out == numDependencies
  - hipMemcpyAsync(d, h, 128 * numDependencies, hipMemcpyHostToDevice, s)
  - check: hipStreamEndCapture(s, _) == g
  - check: hipGraphGetNodes(g, null, _) == 3 and hipGraphGetEdges(g, null, null, _) == numDependencies
  - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    effect:
      - each(i, 2, fill(h + 128 * i, 0x11223344 + i, 32, 4))
      - copy(d, h, 128 * numDependencies)

cases:
  no-dependencies:
    args: {dependencies: null, numDependencies: 0}
    then:
      - hipMemsetAsync(d, 7, 256, s)
      - check: hipStreamEndCapture(s, _) == g
      - check: hipGraphGetRootNodes(g, null, _) == 3
  twice-into-one-graph:
    then:
      - hipMemsetAsync(d, 7, 256, s)
      - let:
          first: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _).dependencies_out[0]
      - hipStreamEndCapture(s, _)
      - call: {stream: other, dependencies: [first]}
      - hipMemsetAsync(d, 8, 128, other)
      - hipStreamEndCapture(other, _)
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect:
          - each(i, 2, fill(h + 128 * i, 0x11223344 + i, 32, 4))
          - fill(d, 7, 256)
          - fill(d, 8, 128)
  relaxed-allows-unsafe-calls:
    params: {how: [relaxed]}
    steps:
      - call
      - hipMalloc(_, 64)
  edge-data:
    summary: CUDA takes data for each edge. AMD does not.
    args:
      dependencyData: [{type: hipGraphDependencyTypeDefault}]
    expect: {nvidia: hipSuccess, default: hipErrorNotSupported}
  each-stream:
    include: [every-stream]
    where: queue.capturable
  what-the-mode-forbids:
    # CUDA, and HIP from 6.4 on, destroy the caller's graph when they end an invalidated capture.
    requires:
      - how == hipStreamCaptureModeRelaxed or how == hipStreamCaptureModeThreadLocal and elsewhere or
        amd and not since(6, 4)
  from-another-device:
    steps:
      - call
      - hipSetDevice(home)
  many-rounds:
    summary: Each capture adds its node behind that of the one before.
    steps:
      - let:
          last: nodes[0]
      - for: {round: 20}
        steps:
          - call: {dependencies: [last]}
          - hipMemsetAsync(d, round, 256 - 8 * round, s)
          - let:
              last: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _).dependencies_out[0]
          - check: hipStreamEndCapture(s, _) == g
    then:
      - check: hipGraphGetNodes(g, null, _) == 22 and hipGraphGetEdges(g, null, null, _) == 20
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect:
          - each(i, 2, fill(h + 128 * i, 0x11223344 + i, 32, 4))
          - each(i, 20, fill(d, i, 256 - 8 * i))
  many-dependencies:
    given:
      empty: each(i, 40, hipGraphAddEmptyNode(_, g, null, 0))
    args: {dependencies: empty, numDependencies: 40}
    then:
      - hipMemsetAsync(d, 7, 256, s)
      - hipStreamEndCapture(s, _)
      - check: each(i, 40, hipGraphNodeGetDependentNodes(empty[i], null, _) == 1)
  into-a-graph-with-kernels:
    summary: A captured kernel reads what a kernel node wrote.
    requires: [kernels]
    params:
      cloned: [false, true]
    given:
      squares: buffer(device, 256)
      blocks: {x: 1, y: 1, z: 1}
      threads: {x: 64, y: 1, z: 1}
      nodes: null
    setup:
      - >-
        hipGraphAddKernelNode(_, g, null, 0, {func: host_symbol('hipspec_fill'), gridDim: blocks, blockDim: threads,
          kernelParams: [out(d, hipDeviceptr_t), out(0x03030303, uint32_t), out(64, size_t)]})
      - let:
          g: hipGraphClone(_, g) if cloned else g
          nodes: "[hipGraphGetNodes(g, _, out(1)).nodes]"
    then:
      - >-
        hipLaunchKernel(host_symbol('hipspec_square'), blocks, threads,
          [out(squares, hipDeviceptr_t), out(d, hipDeviceptr_t), out(256, size_t)], 0, s)
      - hipMemcpyAsync(h, squares, 256, hipMemcpyDeviceToHost, s)
      - check: hipStreamEndCapture(s, _) == g
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect:
          - fill(d, 3, 256)
          - fill(squares, 9, 256)
          - copy(h, squares, 256)

negative:
  null-stream:
    args: {stream: null}
    expect: hipErrorStreamCaptureUnsupported
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
  null-dependencies:
    args: {dependencies: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {dependencies: [null]}
    expect: hipErrorInvalidValue
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
        name: not-begun
    bugs: [amd-refused-capture-has-begun]
  node-of-another-graph:
    given:
      foreign: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    args: {dependencies: [foreign]}
    expect: hipErrorInvalidValue
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
        name: not-begun
    bugs: [amd-refused-capture-has-begun]
  count-takes-in-a-null-node:
    given:
      listed: nodes + [null]
    steps:
      - call: {dependencies: listed}
    args: {numDependencies: 3}
    expect: hipErrorInvalidValue
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
        name: not-begun
    bugs: [amd-refused-capture-has-begun]
  unknown-edge-type:
    args:
      dependencyData: [{type: 99}]
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorNotSupported}
  unknown-mode:
    args: {mode: 3}
    expect: hipErrorInvalidValue
  already-capturing:
    before:
      - hipStreamBeginCapture(s, how)
    expect: hipErrorIllegalState
  legacy-stream:
    args: {stream: hipStreamLegacy}
    expect: hipErrorStreamCaptureUnsupported

unobservable:
  ignore dependencyData.*: AMD refuses all edge data.
  change dependencyData: AMD refuses all edge data.

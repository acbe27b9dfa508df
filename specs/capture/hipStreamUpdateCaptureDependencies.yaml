api: hipStreamUpdateCaptureDependencies
summary: Adds to, or replaces, the nodes that a capturing stream's next node will depend on.
include: [on-each-device, every-capture-mode, refuses-destroyed-stream]

params:
  adds: [true, false]

given:
  h: buffer(pinned, 256)
  result: buffer(device, 256)
  work: host_function(h, 0x11223344, 64)

# One captured node, and one that is added by hand and fills `h`.
setup:
  - hipStreamBeginCapture(s, how)
  - hipMemsetAsync(d, 7, 256, s)
  - let:
      info: hipStreamGetCaptureInfo_v2(s, _, null, _, _, _)
      captured: info.dependencies_out[0]
      extra: "hipGraphAddHostNode(_, info.graph_out, [captured], 1, {fn: work.function, userData: work.data})"

args:
  stream: s
  dependencies: [extra, null]
  numDependencies: 1
  flags: hipStreamAddCaptureDependencies if adds else hipStreamSetCaptureDependencies

then:
  - let:
      now: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _)
  - check: now.numDependencies_out == (2 if adds else 1)
  - check: now.dependencies_out[0] == extra or adds and now.dependencies_out[1] == extra
  - hipMemcpyAsync(result, h, 256, hipMemcpyHostToDevice, s)
  - let:
      g: hipStreamEndCapture(s, _)
  - check: hipGraphGetEdges(g, null, null, _) == (3 if adds else 2)
  - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    effect:
      - fill(d, 7, 256)
      - fill(h, 0x11223344, 64, 4)
      - copy(result, h, 256)

cases:
  no-nodes:
    params: {adds: all}
    args: {dependencies: null, numDependencies: 0}
    then:
      - check: hipStreamGetCaptureInfo_v2(s, _, null, null, null, _).numDependencies_out == (1 if adds else 0)
  two-nodes:
    params: {adds: [false]}
    args:
      dependencies: [captured, extra]
      numDependencies: 2
    then:
      - let:
          now: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _)
      - check: now.numDependencies_out == 2
      - check: now.dependencies_out[0] == captured and now.dependencies_out[1] == extra or
               now.dependencies_out[0] == extra and now.dependencies_out[1] == captured
  already-a-dependency:
    args: {dependencies: [captured]}
    then:
      - check: hipStreamGetCaptureInfo_v2(s, _, null, null, null, _).numDependencies_out == 1
  joined-stream:
    summary: Each stream of a capture has dependencies of its own.
    params: {adds: [false]}
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
    args: {stream: other}
    then:
      - check: hipStreamGetCaptureInfo_v2(other, _, null, null, _, _).dependencies_out[0] == extra
      - check: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _).dependencies_out[0] == captured
  each-stream:
    include: [every-stream]
    params: {adds: all}
    where: queue.capturable
  dropped-work-is-not-unjoined:
    summary: A node that is taken out of the dependencies need not be waited for.
    params: {adds: [false]}
    args: {dependencies: null, numDependencies: 0}
    then:
      - hipMemsetAsync(result, 8, 256, s)
      - check: hipGraphGetRootNodes(hipStreamEndCapture(s, _), null, _) == 2
  many-rounds:
    params: {adds: all}
    steps:
      - for: {i: 20}
        steps:
          - call:
              dependencies[0]: hipGraphAddEmptyNode(_, info.graph_out, [extra], 1)
          - check: hipStreamGetCaptureInfo_v2(s, _, null, null, null, _).numDependencies_out == (i + 2 if adds else 1)
    then: []

negative:
  not-capturing:
    args: {stream: other}
    expect: hipErrorIllegalState
  null-stream:
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    args: {stream: null}
    expect: hipErrorIllegalState
    bugs: [amd-capture-dependencies-null-stream]
  null-list:
    args: {dependencies: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {dependencies: [null]}
    expect: hipErrorInvalidValue
  count-reaches-null-node:
    args: {numDependencies: 2}
    expect: hipErrorInvalidValue
    after:
      - check: hipStreamGetCaptureInfo_v2(s, _, null, null, null, _).numDependencies_out == 1
  node-of-another-graph:
    given:
      foreign: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    args: {dependencies: [foreign]}
    expect: hipErrorInvalidValue
  unknown-flags:
    params: {bits: [2, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue

api: hipLaunchHostFunc
summary: Calls a function on the host when the stream's earlier work is done, and holds up its later work.
include: [on-each-device, from-threads, every-stream, queues-host-work, refuses-destroyed-stream, harmless-during-capture]
omit: [from-another-device]

given:
  work: host_function(h, 0x11223344, 32)

args:
  stream: s
  userData: work.data
  fn: work.function

effect: fill(h, 0x11223344, 32, 4)

cases:
  in-order:
    summary: Each function gets its own data, and overwrites a part of what the one before it wrote.
    steps:
      - for: {i: 16}
        steps:
          - call:
              userData: host_function(h, i, 64 - i).data
            effect: fill(h, i, 64 - i, 4)
  null-data:
    summary: The data is the caller's own business. With none, this function does nothing.
    args: {userData: null}
    effect: []
  captured:
    summary: The function becomes a host node, which runs at each launch and not before.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    effect: []
    then:
      - let:
          node: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _).dependencies_out[0]
          exec: hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0)
      - check: hipGraphNodeGetType(node, _) == hipGraphNodeTypeHost
      - hipStreamSynchronize(s)
      - verify(h)
      - for: {round: 2}
        steps:
          - write(h, round, 256)
          - do: hipGraphLaunch(exec, s)
            effect: fill(h, 0x11223344, 32, 4)
          - hipStreamSynchronize(s)
          - verify(h)
  in-each-capture:
    include: [in-each-capture]
    setup: []
    effect: []
    then:
      - check: hipGraphGetNodes(graph, null, _) == 1
      - let:
          exec: hipGraphInstantiate(_, graph, null, null, 0)
      - for: {round: 12}
        steps:
          - hipStreamSynchronize(s)
          - verify(h)
          - write(h, round, 256)
          - do: hipGraphLaunch(exec, s)
            effect: fill(h, 0x11223344, 32, 4)
  captured-in-order:
    summary: The node follows the work that was captured before it, and later work follows the node.
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - hipMemcpyAsync(h, earlier, 256, hipMemcpyDeviceToHost, s)
    effect: []
    then:
      - hipMemcpyAsync(later, h, 256, hipMemcpyHostToDevice, s)
      - let:
          graph: hipStreamEndCapture(s, _)
      - check: hipGraphGetEdges(graph, null, null, _) == 2 and hipGraphGetRootNodes(graph, null, _) == 1
      - do: hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), s)
        effect:
          - copy(h, earlier, 256)
          - fill(h, 0x11223344, 32, 4)
          - copy(later, h, 256)
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])

negative:
  null-stream-beside-capture:
    bugs: [amd-null-stream-ignores-capture]
  null-function:
    args: {fn: null}
    expect: hipErrorInvalidValue
  null-function-in-capture:
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {fn: null}
    effect: []
    then: []
    expect: hipErrorInvalidValue
  invalidated-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated

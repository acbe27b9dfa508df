extends: hipEventRecord.yaml
api: hipEventRecordWithFlags
summary: Records an event, and in a capture can make that a node of the graph.

args:
  flags: hipEventRecordDefault

cases:
  external:
    summary: The node records the event at each launch.
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - delay(s, 2)
      - launch(s, host_fill, h, 0x11223344, 64)
    args: {flags: hipEventRecordExternal}
    then:
      - let:
          node: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _).dependencies_out[0]
      - check: hipGraphNodeGetType(node, _) == hipGraphNodeTypeEventRecord
      - check: hipGraphEventRecordNodeGetEvent(node, _) == e
      - hipGraphLaunch(hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0), s)
      - hipEventSynchronize(e)
      - verify(h)
  external-in-each-capture:
    include: [in-each-capture]
    setup: []
    args: {flags: hipEventRecordExternal}
    then:
      - check: hipGraphGetNodes(graph, null, _) == 1
      - let:
          exec: hipGraphInstantiate(_, graph, null, null, 0)
      - for: {round: 2}
        steps:
          - delay(s, 2)
          - launch(s, host_fill, h, round, 64)
          - hipGraphLaunch(exec, s)
          - hipEventSynchronize(e)
          - verify(h)

negative:
  unknown-flags:
    params: {bits: [2, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue

extends: hipEventRecord.yaml
api: hipEventRecordWithFlags
summary: Records an event, and in a capture can make that a node of the graph.
omit: [idle-stream, reused, after-kernel, after-use-in-capture]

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

negative:
  unknown-flags:
    params: {bits: [2, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue

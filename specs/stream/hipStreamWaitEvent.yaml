api: hipStreamWaitEvent
summary: Makes a stream's later work wait for an event's latest record.
include:
  - every-stream
  - refuses-destroyed-stream: {code: hipErrorInvalidHandle}
tags: [stream, event]

given:
  producer: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  e: hipEventCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(producer, 3)
  - launch(producer, host_fill, h, 0x11223344, 64)
  - hipEventRecord(e, producer)

args:
  stream: s
  event: e
  flags: 0

then:
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, s)
    effect: copy(d, h, 256)
  - hipStreamSynchronize(s)

cases:
  event-flags:
    params:
      kind:
        untimed: hipEventDisableTiming
        blocking: hipEventBlockingSync
    given:
      e: hipEventCreateWithFlags(_, kind)
  interprocess:
    summary: The delay is long on AMD, so that its bug shows every time.
    given:
      e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
      # AMD may put two streams of one priority in one queue, which would order them whatever the call did.
      producer: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
    setup:
      - delay(producer, 150 if amd and not sim else 2)
      - launch(producer, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, producer)
    bugs: [amd-interprocess-event-completes-early]
  recorded-in-built-in-stream:
    params:
      queue: [non-blocking]
      source: {null-stream: null, per-thread: hipStreamPerThread}
    given:
      producer: source
  own-stream:
    given:
      producer: s
  never-recorded:
    summary: There is nothing to wait for.
    setup: []
  already-complete:
    before:
      - hipEventSynchronize(e)
  recorded-again-afterwards:
    summary: The wait is for the record that was the latest at the call.
    steps:
      - call
      - hipEventRecord(e, hipStreamCreateWithFlags(_, hipStreamNonBlocking))
  event-destroyed-afterwards:
    steps:
      - call
      - hipEventDestroy(e)
  through-a-third-stream:
    given:
      middle: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      relay: hipEventCreate(_)
    steps:
      - call: {stream: middle}
      - hipEventRecord(relay, middle)
      - call: {event: relay}
  event-of-another-device:
    devices: 2
    given:
      producer: on(dev[1], hipStreamCreateWithFlags(_, hipStreamNonBlocking))
      e: on(dev[1], hipEventCreate(_))

  joins-a-capture:
    summary: Waiting for a captured event brings the stream into that capture.
    params: {queue: [blocking, non-blocking, per-thread]}
    setup: &captured
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 7, 256, producer)
      - hipEventRecord(e, producer)
    then:
      - let:
          joined: hipStreamGetCaptureInfo_v2(s, _, _, _, _, _)
          origin: hipStreamGetCaptureInfo_v2(producer, _, _, _, _, _)
      - check: joined.captureStatus_out == hipStreamCaptureStatusActive
      - check: joined.id_out == origin.id_out and joined.graph_out == origin.graph_out
      - check: joined.numDependencies_out == 1 and joined.dependencies_out[0] == origin.dependencies_out[0]
      - hipStreamEndCapture(producer, _)
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
  external:
    summary: In a capture, the flag makes a node that waits for the event at each launch.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {flags: hipEventWaitExternal}
    then:
      - let:
          node: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _).dependencies_out[0]
      - check: hipGraphNodeGetType(node, _) == hipGraphNodeTypeWaitEvent
      - check: hipGraphEventWaitNodeGetEvent(node, _) == e
      - hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, s)
      - do: hipGraphLaunch(hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0), s)
        effect: copy(d, h, 256)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  unknown-flags:
    params: {bits: [2, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
  external-outside-capture:
    args: {flags: hipEventWaitExternal}
    expect: {nvidia: hipErrorIllegalState, default: error}
    bugs: [amd-external-wait-outside-capture]
  uncaptured-event-in-capture:
    summary: A capture cannot depend on work outside it.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureIsolation
    bugs: [amd-capture-drops-outside-wait]
  event-of-another-capture:
    setup: *captured
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    then: []
    expect: hipErrorStreamCaptureMerge
    bugs: [amd-wait-joins-two-captures]
  null-stream-into-capture:
    setup: *captured
    args: {stream: null}
    then: []
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-captured-event-null-stream-code, amd-null-stream-waits-for-captured-event]
  invalidated-capture:
    given:
      broken: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(broken, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(broken)
        expect: hipErrorStreamCaptureUnsupported
    args: {stream: broken}
    expect: hipErrorStreamCaptureInvalidated
    bugs: [amd-events-ignore-invalidated-capture]

api: hipStreamWaitEvent
summary: Makes a stream's later work wait for an event's latest record.
include:
  - on-each-device
  - from-threads
  - every-stream
  - refuses-destroyed-stream: {code: hipErrorInvalidHandle}
  - harmless-during-capture
tags: [stream, event]

given:
  producer: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  e: hipEventCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(producer, 2)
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
        release-to-device: hipEventReleaseToDevice
        release-to-system: hipEventReleaseToSystem
        no-system-fence: hipEventDisableSystemFence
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
      source: {null-stream: null, legacy: hipStreamLegacy, per-thread: hipStreamPerThread}
    given:
      producer: source
    bugs:
      - id: amd-legacy-stream-event-wait
        when: source == hipStreamLegacy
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
    params: {queue: [blocking, non-blocking, urgent, per-thread]}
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
  many-rounds:
    summary: One event and one pair of streams serve again and again.
    setup: []
    steps:
      - for: {round: 20}
        steps:
          - delay(producer, 1)
          - launch(producer, host_fill, h, round, 64)
          - hipEventRecord(e, producer)
          - call
          - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, s)
            effect: copy(d, h, 256)
          - hipStreamSynchronize(s)
          - verify(d)
  several-events:
    summary: Each wait counts, and not only the last or the first few.
    params: {slow: [0, 5, 11]}
    given:
      producers: each(i, 12, hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN if i == slow else 0))
      events: each(i, 12, hipEventCreateWithFlags(_, hipEventDisableTiming))
    setup:
      - delay(producers[slow], 3)
      - launch(producers[slow], host_fill, h, 0x11223344, 64)
    steps:
      - for: {i: 12}
        steps:
          - hipEventRecord(events[i], producers[i])
          - call:
              event: events[i]
  several-streams:
    summary: A wait does not use the event up.
    given:
      consumers: each(i, 12, hipStreamCreateWithFlags(_, hipStreamNonBlocking))
      copies: buffer(device, 12 * 256)
    steps:
      - for: {i: 12}
        steps:
          - call:
              stream: consumers[i]
          - do: hipMemcpyAsync(copies + 256 * i, h, 256, hipMemcpyHostToDevice, consumers[i])
            effect: copy(copies + 256 * i, h, 256)
      - call
  its-stream-destroyed:
    params: {queue: [blocking, null-stream]}
    before:
      - hipStreamDestroy(producer)
  from-another-thread:
    steps:
      - thread: [call]
  event-of-another-device-in-each-stream:
    devices: 2
    params: {queue: all}
    given:
      producer: on(dev[1], hipStreamCreateWithFlags(_, hipStreamNonBlocking))
      e: on(dev[1], hipEventCreate(_))
  recorded-before-a-capture:
    summary: An event that was recorded before its stream began a capture is no part of that capture.
    tags: [capture]
    steps:
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - call
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
      - hipStreamEndCapture(producer, _)
    bugs: [amd-earlier-event-refused-by-streams]
  recorded-again-after-a-capture:
    summary: Nothing of its use in a capture clings to the event.
    tags: [capture]
    before:
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 7, 256, producer)
      - hipEventRecord(e, producer)
      - hipStreamEndCapture(producer, _)
      - hipEventRecord(e, producer)
  never-recorded-in-capture:
    summary: There is nothing to wait for, and so no node.
    include: [in-each-capture]
    setup: []
    then:
      - check: hipGraphGetNodes(graph, null, _) == 0
  external-in-each-capture:
    include: [in-each-capture]
    args: {flags: hipEventWaitExternal}
    requires:
      - nvidia or since(6, 4)
    then:
      - check: hipGraphGetNodes(graph, null, _) == 1
      - hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), s)
      - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, s)
        effect: copy(d, h, 256)
      - hipStreamSynchronize(s)
  twice-in-capture:
    summary: A node that is waited for twice is one dependency.
    tags: [capture]
    setup: *captured
    steps: [call, call]
    then:
      - check: hipStreamGetCaptureInfo_v2(s, _, null, null, null, _).numDependencies_out == 1
      - hipMemsetAsync(d, 8, 128, s)
      - hipEventRecord(e, s)
      - call: {stream: producer}
      - call: {stream: producer}
      - hipMemsetAsync(d, 9, 64, producer)
      - check: hipGraphGetEdges(hipStreamEndCapture(producer, _), null, null, _) == 3
  place-in-capture:
    summary: The event marks its place in the capture, and not the later work of its stream.
    tags: [capture]
    setup: *captured
    before:
      - hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, producer)
    then:
      - let:
          joined: hipStreamGetCaptureInfo_v2(s, _, null, null, _, _)
      - check: joined.numDependencies_out == 1
      - check: hipGraphNodeGetType(joined.dependencies_out[0], _) == hipGraphNodeTypeMemset
  event-of-an-earlier-capture:
    summary: Recorded at the start of a second capture, the event stands for no node.
    tags: [capture]
    setup: *captured
    before:
      - hipStreamEndCapture(producer, _)
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, producer)
    then:
      - check: hipStreamGetCaptureInfo_v2(s, _, null, null, null, _).numDependencies_out == 0
        name: no-dependencies
    bugs: [amd-event-keeps-nodes-of-earlier-capture]
  held-until-the-event:
    summary: The call returns at once. The stream's later work waits, and that of other streams does not.
    params: {queue: all}
    given:
      producer: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MAX)
      bystander: hipStreamCreateWithPriority(_, hipStreamDefault if queue.capturable else hipStreamNonBlocking, INT_MIN)
      spare: buffer(device, 256)
      barrier: gate()
    setup:
      - hold(producer, barrier)
      - hipEventRecord(e, producer)
    then:
      - hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, s)
      - do: hipMemsetAsync(spare, 7, 256, bystander)
        effect: fill(spare, 7, 256)
      - hipStreamSynchronize(bystander)
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - verify(h)
      - open(barrier)
      - effect: copy(h, d, 256)
  not-for-later-work:
    summary: The wait is for the work ahead of the record, and no more.
    given:
      producer: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MAX)
      barrier: gate()
    before:
      - hold(producer, barrier)
    after:
      - open(barrier)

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
    expect:
      nvidia: hipErrorIllegalState
      not since(6, 4): hipErrorInvalidValue
      default: error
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
    # See the difference `null-stream-joins-capture`.
    expect: {amd: [hipErrorStreamCaptureImplicit, hipErrorInvalidHandle], default: hipErrorStreamCaptureImplicit}
    bugs: [amd-null-stream-waits-for-captured-event]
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
  null-event-in-each-stream:
    params: {queue: [null-stream, legacy, per-thread]}
    args: {event: null}
    expect: hipErrorInvalidHandle
  unknown-flags-in-capture:
    setup: *captured
    args: {flags: 2}
    then: []
    expect: hipErrorInvalidValue
    bugs: [amd-captured-wait-flags-unchecked]
  null-stream-beside-capture:
    params: {queue: [null-stream]}
    before:
      - hipStreamBeginCapture(hipStreamCreate(_), hipStreamCaptureModeRelaxed)
    then: []
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]

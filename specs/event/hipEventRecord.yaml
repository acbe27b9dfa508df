api: hipEventRecord
summary: Makes an event stand for the work that is now in a stream.
include: [on-each-device, from-threads, every-stream, refuses-destroyed-stream, harmless-during-capture]
omit: [from-another-device]
tags: [event]

given:
  e: hipEventCreate(_)
  other: hipStreamCreate(_)
  h: buffer(pinned, 256)

setup:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)

args:
  event: e
  stream: s

then:
  - hipEventSynchronize(e)
  - verify(h)

cases:
  idle-stream:
    setup: []
  replaces-earlier-record:
    before:
      - hipEventRecord(e, other)
  reused:
    steps:
      - for: {round: 20}
        steps:
          - delay(s, 1)
          - launch(s, host_fill, h, round, 64)
          - call
          - hipEventSynchronize(e)
          - verify(h)
  after-kernel:
    requires: [kernels]
    setup:
      - delay(s, 2)
      - launch(s, fill, h, 0x11223344, 64)
  covers-blocking-streams:
    summary: A record in the null stream also stands for the work of the device's blocking streams.
    params: {queue: [null-stream, legacy]}
    setup:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  captured:
    summary: In a capture the record only marks a place, and adds no node.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    then:
      - check: hipGraphGetNodes(hipStreamEndCapture(s, _), null, _) == 0
  after-use-in-capture:
    summary: Recorded again outside the capture, the event is an ordinary one.
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, other)
      - hipStreamEndCapture(other, _)
  each-kind-of-event:
    params: {kind: every-event}
    given:
      e: hipEventCreateWithFlags(_, kind)
  after-null-stream:
    summary: A record in a blocking stream also stands for the null stream's earlier work.
    params: {queue: [blocking, urgent, per-thread]}
    setup:
      - delay(null, 3)
      - launch(null, host_fill, h, 0x11223344, 64)
  from-another-thread:
    steps:
      - thread: [call]
  in-each-capture:
    include: [in-each-capture]
    then:
      - check: hipGraphGetNodes(graph, null, _) == 0
  beside-a-held-stream:
    summary: The work of a stream that it is not tied to does not count.
    params: {queue: all}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault if queue.capturable else hipStreamNonBlocking, INT_MAX)
      barrier: gate()
      d: buffer(device, 256)
    setup:
      - hold(held, barrier)
      - do: hipMemsetAsync(d, 7, 256, s)
        effect: fill(d, 7, 256)
    then:
      - hipEventSynchronize(e)
      - verify(d)
      - open(barrier)
  pending-until-its-work-ends:
    summary: The event is not complete while its stream is held ahead of it, and is once that is held behind it.
    params: {queue: all}
    given:
      ahead: gate()
      behind: gate()
    setup:
      - hold(s, ahead)
    then:
      - hold(s, behind)
      - do: hipEventQuery(e)
        expect: hipErrorNotReady
      - open(ahead)
      - hipEventSynchronize(e)
      - open(behind)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  event-of-another-device:
    devices: 2
    args:
      event: on(dev[1], hipEventCreate(_))
    expect: hipErrorInvalidHandle
  invalidated-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    then: []
    expect: hipErrorStreamCaptureInvalidated
    bugs: [amd-events-ignore-invalidated-capture]
  null-stream-beside-capture:
    summary: The record would stand for the work of a blocking stream that is being captured.
    params: {queue: [null-stream]}
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    then: []
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]
  built-in-stream-of-another-device:
    summary: These names stand for a stream of the current device, which is not the event's.
    devices: 2
    params: {queue: [null-stream, legacy, per-thread]}
    before:
      - hipSetDevice(dev[1])
    expect: hipErrorInvalidHandle
  null-event-in-capture:
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {event: null}
    then: []
    expect: hipErrorInvalidHandle

api: hipEventQuery
summary: Says whether the work that an event stands for is done, without waiting.
include:
  - on-each-device
  - from-threads
  - unsafe-during-capture
omit: [from-another-device]
tags: [event]

params:
  flags: every-event

given:
  e: hipEventCreateWithFlags(_, flags)
  s: hipStreamCreate(_)
  other: hipStreamCreate(_)
  h: buffer(pinned, 256)

args:
  event: e

# Success is allowed at once only if the work is done by then, so no delay is too short.
steps:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)
  - hipEventRecord(e, s)
  - call: {}
    expect: [hipSuccess, hipErrorNotReady]
  - if: returned == hipSuccess
    steps:
      - verify(h)
  - hipStreamSynchronize(s)
  - call

cases:
  never-recorded:
    steps: [call]
  pending:
    summary: An event ahead of the busy work is complete, and one behind it is not. Recording again makes it pending.
    given:
      behind: hipEventCreate(_)
      barrier: gate()
    steps:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
      - hold(s, barrier)
      - hipEventRecord(behind, s)
      - call
      - call: {event: behind}
        expect: hipErrorNotReady
      - hipEventRecord(e, s)
      - call: {}
        expect: hipErrorNotReady
      - open(barrier)
      - hipStreamSynchronize(s)
      - call
  interprocess:
    summary: The delay is long on AMD, so that its bug shows every time.
    given:
      e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
    before:
      - delay(s, 150 if amd and not sim else 2)
    bugs: [amd-interprocess-event-completes-early]
  after-its-stream:
    steps:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
      - hipStreamDestroy(s)
      - call
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  beside-relaxed-capture:
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    after:
      - hipStreamEndCapture(other, _)
  recorded-in-each-stream:
    include: [every-stream]
  beside-a-capture:
    before:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
  recorded-before-a-capture:
    summary: An event that was recorded before its stream began a capture is no part of that capture.
    tags: [capture]
    steps:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)
    bugs: [amd-earlier-event-taken-for-captured]
  recorded-again-after-a-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, other)
      - hipStreamEndCapture(other, _)
  many-rounds:
    summary: The answer follows the event each time that its stream is held and let go.
    include: [every-stream]
    where: not queue.urgent and not queue.legacy
    given:
      barriers: each(i, 20, gate())
    steps:
      - for: {round: 20}
        steps:
          - hold(s, barriers[round])
          - hipEventRecord(e, s)
          - call: {}
            expect: hipErrorNotReady
          - call: {}
            expect: hipErrorNotReady
          - open(barriers[round])
          - hipStreamSynchronize(s)
          - call
  each-kind-pending:
    params: {flags: all}
    given:
      barrier: gate()
    steps:
      - hold(s, barrier)
      - hipEventRecord(e, s)
      - call: {}
        expect: hipErrorNotReady
      - open(barrier)
      - hipEventSynchronize(e)
      - call
  latest-record-counts:
    summary: The earlier record is still pending, and the later one, in another stream, is complete.
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
    steps:
      - hold(held, barrier)
      - hipEventRecord(e, held)
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
      - call
      - open(barrier)

negative:
  null-event:
    args: {event: null}
    steps: [call]
    expect: hipErrorInvalidHandle
  captured:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(s, mode)
      - hipEventRecord(e, s)
    steps: [call]
    expect: hipErrorCapturedEvent
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  beside-global-capture:
    setup:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeGlobal)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-unsafe-calls-allowed-in-capture]
  captured-in-joined-stream:
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
      - hipEventRecord(e, s)
    steps: [call]
    expect: hipErrorCapturedEvent
  forbidden-by-capture:
    bugs: [amd-unsafe-calls-allowed-in-capture]
    setup:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)

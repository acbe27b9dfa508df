api: hipEventSynchronize
summary: Waits until the work that an event stands for is done.
include: [on-each-device, from-threads, unsafe-during-capture]
omit: [from-another-device]
tags: [event]

params:
  flags: every-event

given:
  e: hipEventCreateWithFlags(_, flags)
  s: hipStreamCreate(_)
  other: hipStreamCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(s, 2)
  - do: hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, s)
    effect: copy(h, d, 256)
  - hipEventRecord(e, s)

args:
  event: e

then:
  - verify(h)
  - hipEventQuery(e)

cases:
  never-recorded:
    setup: []
  interprocess:
    summary: The delay is long on AMD, so that its bug shows every time.
    given:
      e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
    setup:
      - delay(s, 150 if amd and not sim else 2)
      - launch(s, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, s)
    bugs: [amd-interprocess-event-completes-early]
  twice:
    steps: [call, call]
  not-for-later-work:
    given:
      barrier: gate()
    before:
      - hold(s, barrier)
    after:
      - open(barrier)
  from-another-thread:
    steps:
      - thread: [call]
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
    bugs:
      - id: amd-thread-local-mode-acts-global
        when: rule.thread == hipStreamCaptureModeThreadLocal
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
      - hipEventRecord(e, s)
  many-rounds:
    steps:
      - for: {round: 20}
        steps:
          - delay(s, 1)
          - launch(s, host_fill, h, round, 64)
          - hipEventRecord(e, s)
          - call
          - verify(h)
  latest-record-counts:
    summary: The first record is complete, and the second, in another stream, is not.
    before:
      - hipStreamSynchronize(s)
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, other)
  after-a-query:
    before:
      - do: hipEventQuery(e)
        expect: [hipSuccess, hipErrorNotReady]
  its-stream-destroyed:
    before:
      - hipStreamDestroy(s)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  captured:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(other, mode)
      - hipEventRecord(e, other)
    expect: hipErrorCapturedEvent
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
  beside-strict-capture:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
    before:
      - hipStreamBeginCapture(other, mode)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
  captured-in-joined-stream:
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
      - hipEventRecord(e, s)
    expect: hipErrorCapturedEvent

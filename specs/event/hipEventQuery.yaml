api: hipEventQuery
summary: Says whether the work that an event stands for is done, without waiting.
tags: [event]

params:
  flags:
    default: hipEventDefault
    blocking: hipEventBlockingSync
    untimed: hipEventDisableTiming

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
    steps:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
      - delay(s, 150)
      - hipEventRecord(behind, s)
      - call
      - call: {event: behind}
        expect: hipErrorNotReady
      - hipEventRecord(e, s)
      - call: {}
        expect: hipErrorNotReady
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
    summary: HIP 7 began to refuse this, as CUDA does.
    setup:
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeGlobal)
    steps: [call]
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported

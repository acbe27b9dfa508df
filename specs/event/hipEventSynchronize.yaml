api: hipEventSynchronize
summary: Waits until the work that an event stands for is done.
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
    before:
      - delay(s, 150)
    then:
      - verify(h)
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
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

api: hipStreamQuery
summary: Says whether all the work in a stream is done, without waiting.
include: [every-stream]
tags: [stream]

given:
  h: buffer(pinned, 256)
  other: hipStreamCreate(_)

args:
  stream: s

# Success is allowed at once only if the work is done by then, so no delay is too short.
steps:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)
  - call: {}
    expect: [hipSuccess, hipErrorNotReady]
  - if: returned == hipSuccess
    steps:
      - verify(h)
  - hipStreamSynchronize(s)
  - call

cases:
  never-used:
    steps: [call]
  busy:
    summary: A busy stream is not ready, and an idle one beside it is.
    steps:
      - delay(s, 150)
      - call: {}
        expect: hipErrorNotReady
      - call: {stream: other}
      - hipStreamSynchronize(s)
      - call
  covers-blocking-streams:
    summary: The null stream is not ready until the device's blocking streams are.
    params: {queue: [null-stream]}
    steps:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - call: {}
        expect: [hipSuccess, hipErrorNotReady]
    then:
      - verify(h)
  covers-awaited-events:
    given:
      e: hipEventCreate(_)
    steps:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
      - call: {}
        expect: [hipSuccess, hipErrorNotReady]
    then:
      - verify(h)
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
  capturing:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(s, mode)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  beside-strict-capture:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
    before:
      - hipStreamBeginCapture(other, mode)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
  destroyed:
    summary: HIP 7 stopped checking streams, as CUDA does not.
    before:
      - hipStreamDestroy(s)
    steps: [call]
    expect:
      amd and not since(7, 0): hipErrorContextIsDestroyed
      default: any

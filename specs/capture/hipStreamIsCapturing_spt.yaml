api: hipStreamIsCapturing_spt
summary: Says whether a stream is being captured. The null stream is the thread's own.
include: [on-each-device, per-thread-default-stream, names-the-default-stream, refuses-destroyed-stream]
tags: [capture]

setup:
  - hipStreamBeginCapture(meant, hipStreamCaptureModeGlobal)

args:
  stream: s
  pCaptureStatus: _

then:
  - check: pCaptureStatus == hipStreamCaptureStatusActive

cases:
  not-capturing:
    setup: []
    then:
      - check: pCaptureStatus == hipStreamCaptureStatusNone
  invalidated:
    params: {made: [true]}
    before:
      - do: hipStreamQuery(meant)
        expect: hipErrorStreamCaptureUnsupported
    then:
      - check: pCaptureStatus == hipStreamCaptureStatusInvalidated
  beside-a-blocking-capture:
    summary: Unlike the null stream, the thread's own may be asked about.
    setup:
      - hipStreamBeginCapture(hipStreamCreate(_), hipStreamCaptureModeGlobal)
    then:
      - check: pCaptureStatus == hipStreamCaptureStatusNone
  while-earlier-work-is-held:
    given:
      barrier: gate()
    setup:
      - hold(meant, barrier)
      - hipStreamBeginCapture(meant, hipStreamCaptureModeGlobal)
    steps:
      - call
      - open(barrier)

negative:
  null-status:
    args: {pCaptureStatus: null}
    expect: hipErrorInvalidValue
  legacy-stream:
    summary: CUDA does not answer for it while a blocking stream is captured. AMD takes it for the thread's own stream.
    args: {stream: hipStreamLegacy}
    expect: {nvidia: hipErrorStreamCaptureImplicit, default: hipSuccess}

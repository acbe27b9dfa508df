api: hipStreamIsCapturing_spt
summary: Says whether a stream is being captured. The null stream is the thread's own.
include: [per-thread-default-stream]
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

negative:
  null-status:
    args: {pCaptureStatus: null}
    expect: hipErrorInvalidValue
  legacy-stream:
    summary: CUDA does not answer for it while a blocking stream is captured. AMD takes it for the thread's own stream.
    args: {stream: hipStreamLegacy}
    expect: {nvidia: hipErrorStreamCaptureImplicit, default: hipSuccess}

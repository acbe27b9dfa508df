api: hipStreamIsCapturing
summary: Says whether a stream is being captured, and whether that capture is still good.
include: [on-each-device, every-capture-mode, reports-capture-status, refuses-destroyed-stream]

args:
  stream: s
  pCaptureStatus: _

then:
  - check: pCaptureStatus == wanted

cases:
  while-earlier-work-is-held:
    given:
      barrier: gate()
    setup:
      - hold(s, barrier)
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    steps:
      - call
      - open(barrier)

negative:
  null-status:
    args: {pCaptureStatus: null}
    expect: hipErrorInvalidValue

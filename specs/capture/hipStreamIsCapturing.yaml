api: hipStreamIsCapturing
summary: Says whether a stream is being captured, and whether that capture is still good.
include: [every-capture-mode, reports-capture-status]

args:
  stream: s
  pCaptureStatus: _

then:
  - check: pCaptureStatus == wanted

negative:
  null-status:
    args: {pCaptureStatus: null}
    expect: hipErrorInvalidValue

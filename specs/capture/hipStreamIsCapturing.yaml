extends: status.yaml
api: hipStreamIsCapturing
summary: Says whether a stream is being captured, and whether that capture is still good.

args:
  pCaptureStatus: _

then:
  - check: pCaptureStatus == wanted

negative:
  null-status:
    args: {pCaptureStatus: null}
    expect: hipErrorInvalidValue

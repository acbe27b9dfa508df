api: hipMemcpyHtoD
summary: Copies a run of bytes from the host to a device, in the null stream.
extends: hipMemcpyHtoDAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - source-from-blocking-stream

given: {s: null}

cases:
  source-reused-at-once:
    summary: The host may overwrite its source as soon as the call returns.
    params: {from: [pageable, pinned]}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

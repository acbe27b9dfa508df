api: hipMemcpyDtoD
summary: Copies a run of bytes between device buffers, in the null stream.
extends: hipMemcpyDtoDAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

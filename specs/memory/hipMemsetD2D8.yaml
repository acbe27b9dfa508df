api: hipMemsetD2D8
summary: Sets a rectangle of 8-bit elements to a value, in the null stream.
extends: hipMemsetD2D8Async.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

api: hipMemsetD2D16
summary: Sets a rectangle of 16-bit elements to a value, in the null stream. The width counts elements.
extends: hipMemsetD2D16Async.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

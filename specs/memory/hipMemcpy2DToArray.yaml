api: hipMemcpy2DToArray
summary: Copies a rectangle of bytes into an array, in the null stream.
extends: hipMemcpy2DToArrayAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

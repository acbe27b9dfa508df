api: hipMemcpy2D
summary: Copies a rectangle of bytes in the null stream.
extends: hipMemcpy2DAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - onto-itself
  - after-kernel
  - stream-on-peer

given: {s: null}

then:
  - if: to == device or to == managed or from == managed
    steps:
      - hipStreamSynchronize(s)
  - verify(b)

cases:
  after-earlier-work:
    params: {to: all}
  to-peer:
    given: {s: null}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

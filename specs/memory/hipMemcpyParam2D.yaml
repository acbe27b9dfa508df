api: hipMemcpyParam2D
summary: Copies the rectangle that a hip_Memcpy2D describes, in the null stream.
extends: hipMemcpyParam2DAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - stream-on-peer
  - to-peer

params:
  element: [1, 16]

given: {s: null}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

api: hipMemset3D
summary: Sets a box of bytes to a value, in the null stream.
extends: hipMemset3DAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

cases:
  complete-on-return:
    summary: A set of pinned memory is over when the call returns.
    params: {to: [pinned], box: [whole]}
    before:
      - delay(s, 2)
    then:
      - verify(b)

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

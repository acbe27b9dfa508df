api: hipMemcpy3D
summary: Copies a box between pitched buffers or arrays, in the null stream.
extends: hipMemcpy3DAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

cases:
  complete-on-return:
    summary: A copy into host memory is over when the call returns.
    params: {to: [pinned, pageable]}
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

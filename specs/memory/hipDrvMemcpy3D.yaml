api: hipDrvMemcpy3D
summary: Copies the box that a HIP_MEMCPY3D describes, in the null stream.
extends: hipDrvMemcpy3DAsync.yaml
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

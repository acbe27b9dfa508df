api: hipMemcpy2DFromArray
summary: Copies a rectangle of bytes out of an array, in the null stream.
extends: hipMemcpy2DFromArrayAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

cases:
  complete-on-return:
    summary: A copy into host memory is over when the call returns.
    params: {memory: [pinned, pageable], area: [whole]}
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

extends: hipMemcpyFromSymbolAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - too-long-in-capture
  - wrong-direction-in-capture
  - negative.offset-into-other-memory.bugs
api: hipMemcpyFromSymbol
summary: Copies a run of bytes out of a variable, in the null stream.

given: {s: null}

cases:
  second-device:
    given: {s: null}
  complete-on-return:
    summary: A copy into host memory is over when the call returns.
    params: {memory: [pinned, pageable]}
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

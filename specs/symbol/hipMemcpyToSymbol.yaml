extends: hipMemcpyToSymbolAsync.yaml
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
api: hipMemcpyToSymbol
summary: Copies a run of bytes into a variable, in the null stream.

given: {s: null}

cases:
  second-device:
    given: {s: null}
  source-reused-at-once:
    summary: The host may overwrite its source as soon as the call returns.
    params: {memory: [pageable, pinned]}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

api: hipMemcpy
summary: Copies a run of bytes in the null stream.
extends: hipMemcpyAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

params:
  bytes: [1000, 65537]

given: {s: null}

cases:
  complete-on-return:
    summary: A copy into host memory is over when the call returns.
    params:
      from: [device, pinned]
      to: [pinned, pageable, registered]
    before:
      - delay(s, 2)
    then:
      - verify(b)
  source-reused-at-once:
    summary: The host may overwrite its source as soon as the call returns.
    params: {from: [pageable, pinned]}

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

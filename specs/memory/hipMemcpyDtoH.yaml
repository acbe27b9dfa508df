api: hipMemcpyDtoH
summary: Copies a run of bytes from a device to the host, and returns when they have arrived.
extends: hipMemcpyDtoHAsync.yaml
omit: [stream, non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]

given: {s: null}

then:
  - verify(b)

negative:
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit

api: hipCtxSynchronize
summary: Waits for every stream of the current context. AMD does not support it.
tags: [context]
skip_on: hipErrorNotSupported

params:
  flags: [hipStreamDefault, hipStreamNonBlocking]

given:
  s: hipStreamCreateWithFlags(_, flags)
  h: buffer(pinned, 256)

setup:
  - delay(s, 3)
  - launch(s, host_fill, h, 0x11223344, 64)

args: {}

then:
  - verify(h)
  - hipStreamQuery(s)

negative:
  during-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated

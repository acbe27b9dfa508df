api: hipStreamQuery_spt
summary: Says whether a stream's work is done. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream]

given:
  h: buffer(pinned, 256)

setup:
  - delay(meant, 2)
  - launch(meant, host_fill, h, 0x11223344, 64)

args:
  stream: s

# Success is allowed at once only if the work is done by then, so no delay is too short.
steps:
  - call: {}
    expect: [hipSuccess, hipErrorNotReady]
  - if: returned == hipSuccess
    steps:
      - verify(h)
  - hipStreamSynchronize(meant)
  - call

then:
  - verify(h)

negative:
  capturing:
    params: {made: [true]}
    before:
      - hipStreamBeginCapture(meant, hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureUnsupported
    setup: []
    steps: [call]

api: hipStreamSynchronize_spt
summary: Waits for a stream. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream]

given:
  h: buffer(pinned, 256)

setup:
  - delay(meant, 2)
  - launch(meant, host_fill, h, 0x11223344, 64)

args:
  stream: s

then:
  - verify(h)

negative:
  capturing:
    params: {made: [true]}
    before:
      - hipStreamBeginCapture(meant, hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureUnsupported

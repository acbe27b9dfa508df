api: hipStreamSynchronize_spt
summary: Waits for a stream. The null stream is the thread's own.
include:
  - on-each-device
  - per-thread-default-stream
  - names-the-default-stream
  - refuses-destroyed-stream
  - unsafe-during-capture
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

cases:
  beside-a-capture:
    params: {made: [true]}
    bugs:
      - id: amd-thread-local-mode-acts-global
        when: rule.thread == hipStreamCaptureModeThreadLocal
  many-rounds:
    steps:
      - for: {round: 20}
        steps:
          - delay(meant, 1)
          - launch(meant, host_fill, h, round, 64)
          - call
          - verify(h)
  beside-a-held-stream:
    summary: Unlike the null stream, the thread's own is not tied to the blocking streams.
    params: {made: all}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
      d: buffer(device, 256)
    setup:
      - hold(held, barrier)
      - do: hipMemsetAsync(d, 7, 256, meant)
        effect: fill(d, 7, 256)
    then:
      - verify(d)
      - open(barrier)

negative:
  capturing:
    params: {made: [true]}
    before:
      - hipStreamBeginCapture(meant, hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureUnsupported
  forbidden-by-capture:
    params: {made: [true]}

api: hipStreamQuery_spt
summary: Says whether a stream's work is done. The null stream is the thread's own.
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

cases:
  beside-a-capture:
    setup: []
    params: {made: [true]}
    bugs:
      - id: amd-thread-local-mode-acts-global
        when: rule.thread == hipStreamCaptureModeThreadLocal
  many-rounds:
    summary: The answer follows the stream each time that it is held and let go.
    params: {made: all}
    given:
      barriers: each(i, 20, gate())
    steps:
      - for: {round: 20}
        steps:
          - hold(meant, barriers[round])
          - call: {}
            expect: hipErrorNotReady
          - call: {}
            expect: hipErrorNotReady
          - open(barriers[round])
          - hipStreamSynchronize(meant)
          - call
  beside-a-held-stream:
    summary: Unlike the null stream, the thread's own is not tied to the blocking streams.
    params: {made: all}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
    steps:
      - hipStreamSynchronize(meant)
      - hold(held, barrier)
      - call
      - open(barrier)

negative:
  destroyed-stream:
    setup: []
    steps: [call]
  capturing:
    params: {made: [true]}
    before:
      - hipStreamBeginCapture(meant, hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureUnsupported
    setup: []
    steps: [call]
  forbidden-by-capture:
    params: {made: [true]}
    setup: []

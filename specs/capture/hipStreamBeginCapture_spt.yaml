api: hipStreamBeginCapture_spt
summary: Begins a capture. The null stream is the thread's own, which can be captured.
include:
  - on-each-device
  - per-thread-default-stream
  - names-the-default-stream
  - refuses-destroyed-stream
  - begins-a-capture: {stream: meant}
  - waits-for-no-stream: {stream: meant}
tags: [capture]

given:
  d: buffer(device, 256)

args:
  stream: s
  mode: hipStreamCaptureModeRelaxed

then:
  - check: hipStreamIsCapturing(meant, _) == hipStreamCaptureStatusActive
  - hipMalloc(_, 64)
  - hipMemsetAsync(d, 7, 256, meant)
  - check: hipGraphGetNodes(hipStreamEndCapture(meant, _), null, _) == 1

cases:
  many-rounds:
    summary: Each capture of the stream gives a graph with its own work, and no other.
    steps:
      - for: {round: 20}
        steps:
          - call
          - hipMemsetAsync(d + 8 * round, round, 8, meant)
          - let:
              graph: hipStreamEndCapture(meant, _)
          - check: hipGraphGetNodes(graph, null, _) == 1
          - do: hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), meant)
            effect: fill(d + 8 * round, round, 8)
    then: []
  what-the-mode-forbids:
    params: {made: [true]}
    bugs:
      - id: amd-invalidated-capture-leaks-graph
        when: how == hipStreamCaptureModeGlobal or how == hipStreamCaptureModeThreadLocal and not elsewhere

negative:
  unknown-mode:
    args: {mode: 3}
    expect: hipErrorInvalidValue
  legacy-stream:
    summary: AMD takes it for the thread's own stream too.
    args: {stream: hipStreamLegacy}
    expect: {nvidia: hipErrorStreamCaptureUnsupported, default: hipSuccess}
  already-capturing:
    params: {made: all}
    before:
      - hipStreamBeginCapture(meant, hipStreamCaptureModeRelaxed)
    expect: hipErrorIllegalState

api: hipStreamEndCapture_spt
summary: Ends a capture and gives its graph. The null stream is the thread's own.
include: [on-each-device, per-thread-default-stream, names-the-default-stream, refuses-destroyed-stream]
tags: [capture]

given:
  d: buffer(device, 256)

setup:
  - hipStreamBeginCapture(meant, hipStreamCaptureModeGlobal)
  - hipMemsetAsync(d, 7, 256, meant)

args:
  stream: s
  pGraph: _

then:
  - check: hipStreamIsCapturing(meant, _) == hipStreamCaptureStatusNone
  - do: hipGraphLaunch(hipGraphInstantiate(_, pGraph, null, null, 0), meant)
    effect: fill(d, 7, 256)

cases:
  while-earlier-work-is-held:
    given:
      barrier: gate()
    setup:
      - hold(meant, barrier)
      - hipStreamBeginCapture(meant, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 7, 256, meant)
    steps:
      - call
      - open(barrier)

negative:
  null-graph:
    params: {made: [true]}
    args: {pGraph: null}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    then: []
  twice:
    before:
      - hipStreamEndCapture(meant, _)
    expect: hipErrorIllegalState
  not-capturing:
    args:
      stream: hipStreamCreate(_)
    expect: hipErrorIllegalState
  invalidated:
    params: {made: [true]}
    before:
      - do: hipStreamQuery(meant)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated
    after:
      - check: pGraph == null

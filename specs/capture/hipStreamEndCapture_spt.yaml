api: hipStreamEndCapture_spt
summary: Ends a capture and gives its graph. The null stream is the thread's own.
include: [per-thread-default-stream]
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

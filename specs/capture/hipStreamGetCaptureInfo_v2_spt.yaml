api: hipStreamGetCaptureInfo_v2_spt
summary: Gives a capture's status, number, graph and last nodes. The null stream is the thread's own.
include: [on-each-device, per-thread-default-stream, names-the-default-stream, refuses-destroyed-stream]
tags: [capture]

given:
  d: buffer(device, 256)

setup:
  - hipStreamBeginCapture(meant, hipStreamCaptureModeGlobal)
  - hipMemsetAsync(d, 7, 256, meant)

args:
  stream: s
  captureStatus_out: _
  id_out: _
  graph_out: _
  dependencies_out: _
  numDependencies_out: _

then:
  - check: captureStatus_out == hipStreamCaptureStatusActive
  - check: id_out == hipStreamGetCaptureInfo(meant, _, _).pId
  - check: numDependencies_out == 1 and hipGraphNodeGetType(dependencies_out[0], _) == hipGraphNodeTypeMemset
  - check: graph_out == hipStreamEndCapture(meant, _)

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
  null-status:
    args: {captureStatus_out: null}
    expect: hipErrorInvalidValue
  legacy-stream:
    summary: CUDA does not answer for it while a blocking stream is captured. AMD takes it for the thread's own stream.
    args: {stream: hipStreamLegacy}
    expect: {nvidia: hipErrorStreamCaptureImplicit, default: hipSuccess}

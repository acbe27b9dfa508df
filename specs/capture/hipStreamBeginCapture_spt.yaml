api: hipStreamBeginCapture_spt
summary: Begins a capture. The null stream is the thread's own, which can be captured.
include: [per-thread-default-stream]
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

negative:
  unknown-mode:
    args: {mode: 3}
    expect: hipErrorInvalidValue
  legacy-stream:
    summary: AMD takes it for the thread's own stream too.
    args: {stream: hipStreamLegacy}
    expect: {nvidia: hipErrorStreamCaptureUnsupported, default: hipSuccess}

api: hipExecutionCtxWaitEvent
summary: Makes all later work of a context wait for an event.
include: [on-each-device, green-context, each-execution-context]

given:
  producer: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  # On NVIDIA a device's own context also stands for those that have a part of the device.
  streams: each(i, 2, hipExecutionCtxStreamCreate(_, green if i == 0 and nvidia else context, hipStreamNonBlocking, 0))
  a: buffer(device, 256)
  b: buffer(device, 512)
  e: hipEventCreate(_)

setup:
  - delay(producer, 5)
  - do: hipMemsetAsync(a, 7, 256, producer)
    effect: fill(a, 7, 256)
  - hipEventRecord(e, producer)

args:
  ctx: context
  event: e

then:
  - for: {i: 2}
    steps:
      - do: hipMemcpyAsync(b + 256 * i, a, 256, hipMemcpyDeviceToDevice, streams[i])
        effect: copy(b + 256 * i, a, 256)
  - hipExecutionCtxSynchronize(context)

negative:
  null-event:
    requires: [nvidia]  # By its source, AMD's runtime does not look for this.
    args: {event: null}
    expect: hipErrorInvalidHandle
  during-capture:
    requires: [nvidia]  # By its source, AMD's runtime does not look for this.
    before:
      - hipStreamBeginCapture(streams[0], hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(streams[0], _) == hipStreamCaptureStatusInvalidated

api: hipExecutionCtxRecordEvent
summary: Records an event behind the work of every stream of a context.
include: [on-each-device, green-context, each-execution-context]

given:
  # On NVIDIA a device's own context also stands for those that have a part of the device.
  streams: each(i, 2, hipExecutionCtxStreamCreate(_, green if i == 0 and nvidia else context, hipStreamNonBlocking, 0))
  h: each(i, 2, buffer(pinned, 256))
  e: hipEventCreate(_)

setup:
  - for: {i: 2}
    steps:
      - delay(streams[i], 3)
      - launch(streams[i], host_fill, h[i], 0x11223344, 64)

args:
  ctx: context
  event: e

then:
  - hipEventSynchronize(e)
  - verify(h)

cases:
  not-ahead-of-the-work:
    params: {which: [0, 1]}
    given:
      barrier: gate()
    steps:
      - hold(streams[which], barrier)
      - call
      - do: hipEventQuery(e)
        expect: hipErrorNotReady
      - open(barrier)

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

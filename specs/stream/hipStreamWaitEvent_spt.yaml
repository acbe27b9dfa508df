api: hipStreamWaitEvent_spt
summary: Makes a stream wait for an event. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream, event]

given:
  producer: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  e: hipEventCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(producer, 3)
  - launch(producer, host_fill, h, 0x11223344, 64)
  - hipEventRecord(e, producer)

args:
  stream: s
  event: e
  flags: 0

then:
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, meant)
    effect: copy(d, h, 256)
  - hipStreamSynchronize(meant)

cases:
  joins-a-capture:
    setup:
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, producer)
    then:
      - check: hipStreamIsCapturing(meant, _) == hipStreamCaptureStatusActive

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  unknown-flags:
    args: {flags: 2}
    expect: hipErrorInvalidValue

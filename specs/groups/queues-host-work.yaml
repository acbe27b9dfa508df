group: queues-host-work
summary: What holds for a function of the host's in the stream `s`. The spec's `work` fills half of `h`.
tags: [stream]

given:
  h: buffer(pinned, 256)
  earlier: buffer(device, 256)
  later: buffer(device, 256)

# The function must run after this copy, and before the one in `then`.
setup:
  - delay(s, 2)
  - do: hipMemcpyAsync(h, earlier, 256, hipMemcpyDeviceToHost, s)
    effect: copy(h, earlier, 256)

then:
  - do: hipMemcpyAsync(later, h, 256, hipMemcpyHostToDevice, s)
    effect: copy(later, h, 256)
  - hipStreamSynchronize(s)
  - verify(h)

cases:
  idle-stream:
    setup: []
  runs-once:
    then:
      - hipStreamSynchronize(s)
      - verify(h)
      - write(h, 0, 256)
      - delay(s, 2)
  after-kernel:
    requires: [kernels]
    setup:
      - delay(s, 2)
      - launch(s, fill, h, 0x55667788, 64)
  after-blocking-stream:
    summary: In the null stream, the function waits for the device's blocking streams.
    params: {queue: [null-stream]}
    given:
      other: hipStreamCreate(_)
    setup:
      - delay(other, 3)
      - do: hipMemcpyAsync(h, earlier, 256, hipMemcpyDeviceToHost, other)
        effect: copy(h, earlier, 256)
  holds-up-events:
    given:
      e: hipEventCreate(_)
    then:
      - hipEventRecord(e, s)
      - hipEventSynchronize(e)
      - verify(h)
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])

negative:
  null-stream-beside-capture:
    summary: Work in the null stream would wait for the blocking stream that is being captured.
    params: {queue: [null-stream]}
    given:
      other: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureImplicit
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated

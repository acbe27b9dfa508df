group: queues-host-work
summary: What holds for a host function in the stream `s`. The spec's `work` fills half of `h` with 0x11223344.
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
    params: {queue: [null-stream, legacy]}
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
  many-rounds:
    summary: The same function and data are queued again and again, and each time they run.
    steps:
      - for: {round: 40}
        steps:
          - hipStreamSynchronize(s)
          - verify(h)
          - write(h, round, 256)
          - call
  holds-up-null-stream:
    summary: Later work in the null stream waits for a function in a blocking stream.
    then:
      - do: hipMemcpy(later, h, 256, hipMemcpyHostToDevice)
        effect: copy(later, h, 256)
      - verify(h)
  stream-destroyed-first:
    then:
      - hipStreamDestroy(s)
      - hipDeviceSynchronize()
      - verify(h)
  from-another-thread:
    steps:
      - thread: [call]
  in-the-stream-of-an-ended-thread:
    params: {queue: [null-stream, per-thread]}
    setup: []
    steps:
      - thread:
          - delay(s, 2)
          - call
    then:
      - hipDeviceSynchronize()
      - verify(h)
  stays-in-its-stream:
    summary: While the stream is held, the default streams are idle and nothing has been written.
    given:
      s: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MAX)
      barrier: gate()
      idle: hipEventCreate(_)
    setup:
      - hold(s, barrier)
    effect: []
    then:
      - hipEventRecord(idle, null)
      - hipEventSynchronize(idle)
      - hipStreamSynchronize(hipStreamPerThread)
      - verify(h)
      - open(barrier)
      - effect: fill(h, 0x11223344, 32, 4)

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

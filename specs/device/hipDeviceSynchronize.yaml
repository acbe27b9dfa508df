api: hipDeviceSynchronize
summary: Waits for everything that was given to the current device.
include: [on-each-device, from-threads]
tags: [device, stream]
omit: [from-another-device]

params:
  kind:
    blocking: "'blocking'"
    non-blocking: "'non-blocking'"
    null-stream: "'null'"
    per-thread: "'per-thread'"

given:
  a: buffer(pinned, 256)
  b: buffer(device, 256)
  c: buffer(pinned, 256)
  s: >-
    null if kind == 'null' else hipStreamPerThread if kind == 'per-thread'
    else hipStreamCreateWithFlags(_, hipStreamDefault if kind == 'blocking' else hipStreamNonBlocking)

setup:
  - delay(s, 3)
  - launch(s, host_fill, a, 0x11223344, 64)

args: {}

then:
  - verify(a)
  - hipStreamQuery(s)

cases:
  idle:
    setup: []
  waits-for-copies:
    params: {kind: all}
    before:
      - do: hipMemcpyAsync(b, a, 256, hipMemcpyHostToDevice, s)
        effect: copy(b, a, 256)
      - do: hipMemcpyAsync(c, b, 256, hipMemcpyDeviceToHost, s)
        effect: copy(c, b, 256)
    then:
      - verify(c)
  waits-for-kernels:
    params: {kind: all}
    requires: [kernels]
    before:
      - launch(s, square, c, a, 256)
    then:
      - verify(c)
  waits-for-every-stream:
    given:
      t: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - delay(t, 5)
      - launch(t, host_fill, c, 0x55667788, 64)
    then:
      - verify([a, c])
  completes-events:
    given:
      e: hipEventCreate(_)
    before:
      - hipEventRecord(e, s)
    then:
      - hipEventQuery(e)
  waits-for-another-thread-s-work:
    steps:
      - thread:
          - call
          - verify(a)
  waits-for-the-current-device:
    devices: 2
    given:
      t: on(dev[1], hipStreamCreateWithFlags(_, hipStreamNonBlocking))
    before:
      - hipSetDevice(dev[1])
      - delay(t, 3)
      - launch(t, host_fill, c, 0x55667788, 64)
    then:
      - verify(c)
  waits-for-each-kind-of-stream:
    params: {queue: every-stream-kind}
    given:
      s: hipStreamCreateWithPriority(_, queue.flags, queue.priority) if queue.made else queue.handle
    setup:
      - delay(s, 2)
      - do: hipMemcpyAsync(c, b, 256, hipMemcpyDeviceToHost, s)
        effect: copy(c, b, 256)
    then:
      - verify(c)
  waits-for-many-streams:
    summary: Each of them is the slow one once.
    given:
      streams: each(i, 20, hipStreamCreateWithFlags(_, hipStreamNonBlocking))
    steps:
      - for: {i: 20}
        steps:
          - delay(streams[i], 1)
          - launch(streams[i], host_fill, c, i, 64)
          - call
          - verify(c)
  spares-other-devices:
    summary: It returns while a stream of another device is held.
    devices: 2
    given:
      g: gate()
    setup: []
    steps:
      - on(dev[1], hold(hipStreamCreate(_), g))
      - call
      - open(g)

negative:
  during-capture:
    params:
      mode:
        global: hipStreamCaptureModeGlobal
        thread-local: hipStreamCaptureModeThreadLocal
        relaxed: hipStreamCaptureModeRelaxed
    setup: []
    before:
      - hipStreamBeginCapture(s, mode)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated

api: hipStreamSynchronize
summary: Waits until all the work in a stream is done.
include: [on-each-device, from-threads, every-stream, refuses-destroyed-stream, unsafe-during-capture]
omit: [from-another-device]
tags: [stream]

given:
  h: buffer(pinned, 256)
  other: hipStreamCreate(_)

setup:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)

args:
  stream: s

then:
  - verify(h)
  - hipStreamQuery(stream)

cases:
  idle:
    setup: []
  after-copy:
    params: {to: [pinned, registered]}
    given:
      h: buffer(to, 64KiB)
      d: buffer(device, 64KiB)
    setup:
      - delay(s, 2)
      - do: hipMemcpyAsync(h, d, 64KiB, hipMemcpyDeviceToHost, s)
        effect: copy(h, d, 64KiB)
  after-kernel:
    requires: [kernels]
    setup:
      - delay(s, 2)
      - launch(s, fill, h, 0x11223344, 64)
  covers-blocking-streams:
    summary: Waiting for the null stream also waits for the device's blocking streams.
    params: {queue: [null-stream, legacy]}
    # The delay is long where AMD has a bug, so that it shows every time.
    setup:
      - delay(other, 150 if queue.legacy and amd and not sim else 3)
      - launch(other, host_fill, h, 0x11223344, 64)
    bugs:
      - id: amd-legacy-stream-synchronize
        when: queue.legacy
  covers-awaited-events:
    given:
      e: hipEventCreate(_)
    setup:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
  from-another-thread:
    steps:
      - thread: [call]
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  beside-relaxed-capture:
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    after:
      - hipStreamEndCapture(other, _)
  beside-a-capture:
    bugs:
      - id: amd-thread-local-mode-acts-global
        when: rule.thread == hipStreamCaptureModeThreadLocal
  many-rounds:
    steps:
      - for: {round: 20}
        steps:
          - delay(s, 1)
          - launch(s, host_fill, h, round, 64)
          - call
          - verify(h)
  after-each-kind-of-work:
    summary: A runtime tracks the end of each kind of work in a way of its own.
    params:
      queue: [non-blocking]
      last: {fill: 0, device-copy: 1, upload: 2, store: 3, callback: 4, graph: 5, record: 6}
    given:
      a: buffer(device, 256)
      b: buffer(device, 256)
      work: stream_callback(h, 7, 64)
      g: hipGraphCreate(_, 0)
      node: hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 256, hipMemcpyDeviceToDevice)
      exec: hipGraphInstantiate(_, g, null, null, 0)
    before:
      - do: hipMemsetAsync(b, 7, 256, s) if last == 0 else
            hipMemcpyAsync(b, a, 256, hipMemcpyDeviceToDevice, s) if last == 1 else
            hipMemcpyAsync(b, h, 256, hipMemcpyHostToDevice, s) if last == 2 else
            hipStreamWriteValue32(s, b, 7, 0) if last == 3 else
            hipStreamAddCallback(s, work.function, work.data, 0) if last == 4 else
            hipGraphLaunch(exec, s) if last == 5 else hipEventRecord(hipEventCreate(_), s)
        effect: fill(b, 7, 256) if last == 0 else copy(b, a, 256) if last == 1 or last == 5 else
                copy(b, h, 256) if last == 2 else fill(b, 7, 1, 4) if last == 3 else
                fill(h, 7, 64, 4) if last == 4 else []
    then:
      - verify([h, b])
  after-much-work:
    summary: More work than a runtime has signals for, or puts in one batch.
    given:
      d: buffer(device, 256)
    before:
      - for: {i: 1100}
        steps:
          - do: hipMemsetAsync(d + i % 256, i, 1, s)
            effect: fill(d + i % 256, i, 1)
    then:
      - verify([h, d])
  beside-a-held-stream:
    summary: The work of a stream that it is not tied to does not count.
    params: {queue: [blocking, non-blocking, urgent, legacy, per-thread]}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault if queue.capturable else hipStreamNonBlocking, INT_MAX)
      barrier: gate()
      d: buffer(device, 256)
    setup:
      - hold(held, barrier)
      - do: hipMemsetAsync(d, 7, 256, s)
        effect: fill(d, 7, 256)
    then:
      - verify(d)
      - open(barrier)
  null-stream-beside-a-waiting-stream:
    summary: A value holds the non-blocking stream, since HIP 6 needs the thread of the host functions for this wait.
    params: {queue: [null-stream]}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MAX)
      word: buffer(pinned, 4)
    before:
      - write(word, 0, 4)
      - hipStreamWaitValue32(held, word, 1, hipStreamWaitValueEq, UINT_MAX)
    after:
      - write(word, 1, 1, 4)
  not-for-later-work-in-null-stream:
    summary: A blocking stream's work waits for the null stream, but a wait for the stream is no work.
    params: {queue: [blocking, urgent, per-thread]}
    given:
      barrier: gate()
    before:
      - hipStreamSynchronize(s)
      - hold(null, barrier)
    after:
      - open(barrier)

negative:
  capturing:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(s, mode)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  beside-strict-capture:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
    before:
      - hipStreamBeginCapture(other, mode)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
  null-stream-beside-capture:
    summary: A wait for the null stream would take in the blocking stream that is being captured.
    params: {queue: [null-stream]}
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureImplicit
    then: []
    bugs: [amd-null-stream-ignores-capture]
  each-captured-stream:
    params:
      queue: [non-blocking, urgent, per-thread]
      joined: [false, true]
    given:
      e: hipEventCreate(_)
    setup: []
    before:
      - hipStreamBeginCapture(other if joined else s, hipStreamCaptureModeRelaxed)
      - if: joined
        steps:
          - hipEventRecord(e, other)
          - hipStreamWaitEvent(s, e, 0)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  invalidated-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureUnsupported

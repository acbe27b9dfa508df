api: hipStreamDestroy
summary: Destroys a stream. Work that is already in it is still done.
include: [on-each-device, from-threads, harmless-during-capture]
omit: [from-another-device]
tags: [stream]

params:
  flags: [hipStreamDefault, hipStreamNonBlocking]

given:
  s: hipStreamCreateWithFlags(_, flags)
  e: hipEventCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(s, 2)
  - do: hipMemsetAsync(d, 7, 256, s)
    effect: fill(d, 7, 256)
  - launch(s, host_fill, h, 0x11223344, 64)

args:
  stream: s

then:
  - hipDeviceSynchronize()
  - verify([h, d])

cases:
  never-used:
    setup: []
  idle:
    params: {flags: all}
    before:
      - do: hipMemsetAsync(d, 8, 128, s)
        effect: fill(d, 8, 128)
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s)
  with-a-copy-pending:
    params: {flags: all}
    before:
      - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, s)
        effect: copy(d, h, 256)
    bugs: [amd-destroyed-stream-leaks-last-work]
  event-outlives-it:
    before:
      - hipEventRecord(e, s)
    then:
      - hipEventSynchronize(e)
      - verify([h, d])
    bugs: [amd-destroyed-stream-leaks-last-work]
  another-stream-waits-for-it:
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      back: buffer(pinned, 256)
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - do: hipMemcpyAsync(back, d, 256, hipMemcpyDeviceToHost, other)
        effect: copy(back, d, 256)
    then:
      - hipStreamSynchronize(other)
      - verify(back)
    bugs: [amd-destroyed-stream-leaks-last-work]
  ends-its-capture:
    summary: Calls that the capture forbade are allowed again.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 1, 256, s)
    then:
      - hipMalloc(_, 64)
      - hipDeviceSynchronize()
    bugs: [amd-destroyed-capture-leaks-graph]
  from-another-thread:
    steps:
      - thread: [call]
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
    then:
      - check: hipGetDevice(_) == dev[1]
  with-a-priority:
    params:
      flags: all
      number: [INT_MIN, INT_MAX]
    given:
      s: hipStreamCreateWithPriority(_, flags, number)
  ends-each-capture:
    summary: Nothing is left of the capture, whatever its mode and state.
    tags: [capture]
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
      spoiled: [false, true]
    given:
      joined: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, mode)
      - hipMemsetAsync(d, 1, 256, s)
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(joined, e, 0)
      - if: spoiled
        steps:
          - do: hipStreamQuery(s)
            expect: hipErrorStreamCaptureUnsupported
    then:
      - check: hipStreamIsCapturing(joined, _) == hipStreamCaptureStatusNone
      - check: hipStreamIsCapturing(null, _) == hipStreamCaptureStatusNone
      - hipMalloc(_, 64)
      - thread:
          - hipMalloc(_, 64)
      - hipDeviceSynchronize()
      - do: hipMemset(d, 2, 128)
        effect: fill(d, 2, 128)
      - hipEventRecord(e, joined)
      - hipEventSynchronize(e)
      - check: hipStreamIsCapturing(hipStreamCreate(_), _) == hipStreamCaptureStatusNone
    bugs: [amd-destroyed-capture-leaks-graph]
  joined-stream:
    summary: The capture goes on without it, and keeps its work.
    tags: [capture]
    given:
      origin: hipStreamCreate(_)
    setup:
      - hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, origin)
      - hipStreamWaitEvent(s, e, 0)
      - hipMemsetAsync(d, 1, 256, s)
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(origin, e, 0)
    then:
      - do: hipGraphLaunch(hipGraphInstantiate(_, hipStreamEndCapture(origin, _), null, null, 0), origin)
        effect: fill(d, 1, 256)
  with-a-launch-pending:
    summary: The stream and the executable graph go in either order, and the launch is still done.
    params: {graph_first: [false, true]}
    given:
      g: hipGraphCreate(_, 0)
      node: hipGraphAddMemcpyNode1D(_, g, null, 0, h + 128, d, 64, hipMemcpyDeviceToHost)
      exec: hipGraphInstantiate(_, g, null, null, 0)
    steps:
      - do: hipGraphLaunch(exec, s)
        effect: copy(h + 128, d, 64)
      - if: graph_first
        steps:
          - hipGraphExecDestroy(exec)
      - call
      - if: not graph_first
        steps:
          - hipGraphExecDestroy(exec)
  pooled-memory-outlives-it:
    before:
      - let:
          kept: hipMallocAsync(_, 4KiB, s)
      - hipFreeAsync(hipMallocAsync(_, 4KiB, s), s)
    then:
      - hipDeviceSynchronize()
      - track(device, kept, 4KiB)
      - track(device, hipMallocAsync(_, 4KiB, null), 4KiB)
  the-others-go-on:
    summary: Streams share hardware queues, which must outlive all but the last of them.
    given:
      streams: each(i, 24, hipStreamCreateWithFlags(_, flags))
      slots: buffer(device, 24 * 16)
    steps:
      - for: {i: 24}
        steps:
          - do: hipMemsetAsync(slots + 16 * i, i, 16, streams[i * 7 % 24])
            effect: fill(slots + 16 * i, i, 16)
          - hipStreamSynchronize(streams[i * 7 % 24])
          - call:
              stream: streams[i * 7 % 24]
  beside-a-waiting-stream:
    summary: Only the stream's own work may be waited for. A value holds the other, so that host functions can run.
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      word: buffer(pinned, 4)
    steps:
      - write(word, 0, 4)
      - hipStreamWaitValue32(held, word, 1, hipStreamWaitValueEq, UINT_MAX)
      - call
      - write(word, 1, 1, 4)

negative:
  built-in-stream:
    params:
      handle: {null-stream: null, per-thread: hipStreamPerThread}
    args: {stream: handle}
    expect: hipErrorInvalidHandle
  legacy-stream:
    args: {stream: hipStreamLegacy}
    expect: hipErrorInvalidHandle
    bugs: [amd-legacy-stream-destroy]
  twice:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    expect: hipErrorContextIsDestroyed

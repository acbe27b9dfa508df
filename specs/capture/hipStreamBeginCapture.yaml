api: hipStreamBeginCapture
summary: Makes a stream collect its work in a graph instead of doing it.
include: [on-each-device, every-capture-mode, waits-for-no-stream]
omit: [from-another-device]

given:
  h: buffer(pinned, 256)

args:
  stream: s
  mode: how

then:
  - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive
  - hipMemsetAsync(d, 7, 128, s)
  - hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, s)
  - let:
      g: hipStreamEndCapture(s, _)
  - check: hipGraphGetNodes(g, null, _) == 2 and hipGraphGetEdges(g, null, null, _) == 1
  - hipStreamSynchronize(s)
  - verify([d, h])
  - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    effect:
      - fill(d, 7, 128)
      - copy(h, d, 256)

cases:
  non-blocking-stream:
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  per-thread-stream:
    given:
      s: hipStreamPerThread
  earlier-work-still-runs:
    given:
      early: buffer(pinned, 256)
    before:
      - delay(s, 2)
      - launch(s, host_fill, early, 0x11223344, 64)
  second-time:
    summary: Nothing of the first capture gets into the second.
    before:
      - call
      - hipMemsetAsync(d, 1, 256, s)
      - hipStreamEndCapture(s, _)
  two-at-once:
    params: {how: all}
    steps:
      - call
      - call: {stream: other}
      - hipMemsetAsync(d, 1, 256, other)
      - check: hipGraphGetNodes(hipStreamEndCapture(other, _), null, _) == 1
  other-streams-run:
    summary: Work in a stream outside the capture is done, and is not in the graph.
    params: {how: all}
    given:
      beside: buffer(device, 256)
    steps:
      - call
      - do: hipMemsetAsync(beside, 9, 256, other)
        effect: fill(beside, 9, 256)
  null-stream-beside-non-blocking:
    summary: The null stream does not wait for a non-blocking stream, so it stays usable.
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      beside: buffer(device, 256)
    steps:
      - call
      - do: hipMemsetAsync(beside, 9, 256, null)
        effect: fill(beside, 9, 256)
  from-another-device:
    devices: 2
    steps:
      - hipSetDevice(dev[1])
      - call
      - hipSetDevice(dev[0])

  unsafe-call-on-this-thread:
    summary: Only the relaxed mode lets the capturing thread allocate.
    params: {how: all}
    then:
      - do: hipMalloc(_, 64)
        expect:
          mode == hipStreamCaptureModeRelaxed: hipSuccess
          default: hipErrorStreamCaptureUnsupported
      - check: (hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive) == (mode == hipStreamCaptureModeRelaxed)
    bugs:
      - id: amd-invalidated-capture-leaks-graph
        when: how != hipStreamCaptureModeRelaxed
  unsafe-call-on-another-thread:
    summary: Only the global mode stops other threads from allocating.
    params: {how: all}
    then:
      - thread:
          - do: hipMalloc(_, 64)
            expect:
              mode == hipStreamCaptureModeGlobal: hipErrorStreamCaptureUnsupported
              default: hipSuccess
      - check: (hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive) == (mode != hipStreamCaptureModeGlobal)
    bugs:
      - id: amd-invalidated-capture-leaks-graph
        when: how == hipStreamCaptureModeGlobal

  copies-read-at-launch:
    summary: A captured copy keeps its addresses, and reads them anew at each launch.
    params:
      from: [pinned, pageable]
      to: [device, pinned]
    given:
      a: buffer(from, 256)
      b: buffer(to, 256)
    then:
      - hipMemcpyAsync(b, a, 200, hipMemcpyDefault, s)
      - let:
          exec: hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0)
      - for: {round: 2}
        steps:
          - write(a, round + 1, 256)
          - do: hipGraphLaunch(exec, s)
            effect: copy(b, a, 200)
          - hipStreamSynchronize(s)
          - verify(b)
  pitched-work:
    given:
      a: pitched(device, 64, 8)
      b: pitched(pinned, 64, 8)
    then:
      - hipMemset2DAsync(a, a.pitch, 7, 40, 5, s)
      - hipMemcpy2DAsync(b, b.pitch, a, a.pitch, 48, 6, hipMemcpyDeviceToHost, s)
      - do: hipGraphLaunch(hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0), s)
        effect:
          - fill2d(a, a.pitch, 7, 40, 5)
          - copy2d(b, b.pitch, a, a.pitch, 48, 6)
  kernels:
    requires: [kernels]
    given:
      squares: buffer(device, 256)
    then:
      - launch(s, fill, d, 0x02030405, 64)
      - launch(s, square, squares, d, 256)
      - let:
          g: hipStreamEndCapture(s, _)
      - check: hipGraphGetNodes(g, null, _) == 2 and hipGraphGetEdges(g, null, null, _) == 1
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  fork-and-join:
    summary: Events between streams become edges. The last copy must wait for the slow branch.
    params: {how: all}
    given:
      back: hipEventCreate(_)
      result: buffer(device, 256)
    then:
      - hipMemsetAsync(d, 7, 256, s)
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - delay(other, 2)
      - launch(other, host_fill, h, 0x11223344, 64)
      - hipEventRecord(back, other)
      - hipMemsetAsync(d, 8, 128, s)
      - hipStreamWaitEvent(s, back, 0)
      - hipMemcpyAsync(result, h, 256, hipMemcpyHostToDevice, s)
      - let:
          g: hipStreamEndCapture(s, _)
      - check: hipGraphGetNodes(g, null, _) == 5 and hipGraphGetEdges(g, null, null, _) == 5
      - check: hipGraphGetRootNodes(g, null, _) == 1
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect:
          - fill(d, 7, 256)
          - fill(d, 8, 128)
          - copy(result, h, 256)
  many-rounds:
    summary: Each capture of the stream gives a graph with its own work, and no other.
    steps:
      - for: {round: 20}
        steps:
          - call
          - hipMemsetAsync(d + 8 * round, round, 8, s)
          - let:
              graph: hipStreamEndCapture(s, _)
          - check: hipGraphGetNodes(graph, null, _) == 1
          - do: hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), s)
            effect: fill(d + 8 * round, round, 8)
    then: []
  each-stream:
    include: [every-stream]
    params: {how: all}
    where: queue.capturable
  many-at-once:
    given:
      streams: each(i, 16, hipStreamCreate(_))
    steps:
      - for: {i: 16}
        steps:
          - call:
              stream: streams[i]
      - for: {i: 16}
        steps:
          - hipMemsetAsync(d + 16 * i, i, 16, streams[i])
      - let:
          graphs: each(i, 16, hipStreamEndCapture(streams[i * 5 % 16], _))
      - for: {i: 16}
        steps:
          - do: hipGraphLaunch(hipGraphInstantiate(_, graphs[i], null, null, 0), s)
            effect: fill(d + 16 * (i * 5 % 16), i * 5 % 16, 16)
          - hipStreamSynchronize(s)
          - verify(d)
    then: []
  after-being-joined:
    summary: A stream that has been a branch of one capture can begin the next.
    before:
      - hipStreamBeginCapture(other, how)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
      - hipMemsetAsync(d, 1, 256, s)
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - hipStreamEndCapture(other, _)
  work-from-another-thread:
    summary: It is the stream that is captured, whichever thread gives it work.
    params: {how: all}
    then:
      - thread:
          - hipMemsetAsync(d, 7, 256, s)
      - check: hipGraphGetNodes(hipStreamEndCapture(s, _), null, _) == 1

negative:
  null-stream:
    params:
      handle: {null-stream: null, legacy: hipStreamLegacy}
    args: {stream: handle}
    expect: hipErrorStreamCaptureUnsupported
  unknown-mode:
    params: {number: [3, INT_MAX]}
    args: {mode: number}
    expect: hipErrorInvalidValue
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
  already-capturing:
    params: {how: all}
    before:
      - hipStreamBeginCapture(s, how)
    expect: hipErrorIllegalState
    after:
      - hipStreamEndCapture(s, _)
  already-joined:
    before:
      - hipStreamBeginCapture(other, how)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
    expect: hipErrorIllegalState
  invalidated-and-not-ended:
    before:
      - hipStreamBeginCapture(s, how)
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorIllegalState
    bugs: [amd-capture-begins-over-invalidated]
  destroyed:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    expect: hipErrorContextIsDestroyed

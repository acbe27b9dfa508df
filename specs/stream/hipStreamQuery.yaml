api: hipStreamQuery
summary: Says whether all the work in a stream is done, without waiting.
include: [on-each-device, from-threads, every-stream, unsafe-during-capture]
omit: [from-another-device]
tags: [stream]

given:
  h: buffer(pinned, 256)
  other: hipStreamCreate(_)

args:
  stream: s

# Success is allowed at once only if the work is done by then, so no delay is too short.
steps:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)
  - call: {}
    expect: [hipSuccess, hipErrorNotReady]
  - if: returned == hipSuccess
    steps:
      - verify(h)
  - hipStreamSynchronize(s)
  - call

cases:
  never-used:
    steps: [call]
  busy:
    summary: A busy stream is not ready, and an idle one beside it is.
    given:
      barrier: gate()
    steps:
      - hold(s, barrier)
      - call: {}
        expect: hipErrorNotReady
      - call: {stream: other}
      - open(barrier)
      - hipStreamSynchronize(s)
      - call
  each-stream-busy:
    params: {queue: all}
    given:
      barrier: gate()
    steps:
      - hold(s, barrier)
      - call: {}
        expect: hipErrorNotReady
      - open(barrier)
  covers-blocking-streams:
    summary: The null stream is not ready until the device's blocking streams are.
    params: {queue: [null-stream]}
    steps:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - call: {}
        expect: [hipSuccess, hipErrorNotReady]
    then:
      - verify(h)
  covers-awaited-events:
    given:
      e: hipEventCreate(_)
    steps:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
      - call: {}
        expect: [hipSuccess, hipErrorNotReady]
    then:
      - verify(h)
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
    summary: The answer follows the stream each time that it is held and let go.
    params: {queue: [non-blocking, null-stream, per-thread]}
    given:
      barriers: each(i, 20, gate())
    steps:
      - for: {round: 20}
        steps:
          - hold(s, barriers[round])
          - call: {}
            expect: hipErrorNotReady
          - call: {}
            expect: hipErrorNotReady
          - open(barriers[round])
          - hipStreamSynchronize(s)
          - call
  held-by-another-stream:
    summary: The null stream is held by a blocking stream, and any stream by an event or by the null stream.
    params:
      tie:
        null-by-blocking: {null_asked: true, null_held: false}
        blocking-by-null: {null_asked: false, null_held: true}
        event: {null_asked: false, null_held: false}
    given:
      s: null if tie.null_asked else hipStreamCreate(_)
      held: null if tie.null_held else other
      e: hipEventCreate(_)
      d: buffer(device, 256)
      barrier: gate()
    steps:
      - hold(held, barrier)
      - if: tie.null_held
        steps:
          - do: hipMemsetAsync(d, 7, 256, s)
            effect: fill(d, 7, 256)
      - if: not tie.null_held and not tie.null_asked
        steps:
          - hipEventRecord(e, held)
          - hipStreamWaitEvent(s, e, 0)
      - call: {}
        expect: hipErrorNotReady
      - open(barrier)
      - hipStreamSynchronize(s)
      - call
  beside-a-held-stream:
    summary: The work of a stream that it is not tied to does not count.
    params: {queue: [blocking, non-blocking, urgent, per-thread]}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
    steps:
      - hipStreamSynchronize(s)
      - hold(held, barrier)
      - call
      - open(barrier)

negative:
  capturing:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(s, mode)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  beside-strict-capture:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
    before:
      - hipStreamBeginCapture(other, mode)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
  destroyed:
    summary: HIP 7 stopped checking streams, as CUDA does not.
    before:
      - hipStreamDestroy(s)
    steps: [call]
    expect:
      amd and not since(7, 0): hipErrorContextIsDestroyed
      default: any
  each-captured-stream:
    params:
      queue: [non-blocking, urgent, per-thread]
      joined: [false, true]
    given:
      e: hipEventCreate(_)
    before:
      - hipStreamBeginCapture(other if joined else s, hipStreamCaptureModeRelaxed)
      - if: joined
        steps:
          - hipEventRecord(e, other)
          - hipStreamWaitEvent(s, e, 0)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  invalidated-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
  null-stream-beside-capture:
    summary: A query of the null stream would take in the blocking stream that is being captured.
    params: {queue: [null-stream]}
    before:
      - hipStreamSynchronize(null)
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    steps: [call]
    expect: hipErrorStreamCaptureImplicit
    bugs:
      - id: amd-null-stream-ignores-capture
        fails: [hipSuccess, hipErrorNotReady]

unobservable:
  block the host: That fault waits after a success, when the stream has nothing left to wait for.

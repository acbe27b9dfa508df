api: hipStreamWriteValue32
summary: Stores a 32-bit value in stream order.
include: [on-each-device, from-threads, every-stream, refuses-destroyed-stream, harmless-during-capture]
tags: [stream]

given:
  bytes: 4
  number: 0x89abcdef
  b: buffer(pinned, 64)
  earlier: buffer(device, 64)
  later: buffer(device, 64)

# The store must come after this copy, and before the one in `then`.
setup:
  - delay(s, 2)
  - do: hipMemcpyAsync(b, earlier, 64, hipMemcpyDefault, s)
    effect: copy(b, earlier, 64)

args:
  stream: s
  ptr: b + 16
  value: number
  flags: 0

effect: fill(ptr, value, 1, bytes)

then:
  - do: hipMemcpyAsync(later, b, 64, hipMemcpyDefault, s)
    effect: copy(later, b, 64)

cases:
  memory:
    summary: CUDA takes neither managed nor pooled memory.
    params:
      kind: every-mapped-memory
      last: [false, true]
    given:
      b: buffer(kind, 64)
    setup: []
    args:
      ptr: (hipHostGetDevicePointer(_, b, 0) if kind == registered else b) + (64 - bytes if last else 0)
    effect: fill(b + (64 - bytes if last else 0), value, 1, bytes)
    expect: &by-kind
      nvidia and (kind == managed or kind == pooled): hipErrorInvalidValue
      default: hipSuccess
  extremes:
    params: {ones: [false, true]}
    args:
      value: (1 << 8 * bytes) - 1 if ones else 0
  last-one-wins:
    steps:
      - for: {i: 8}
        steps:
          - call: {value: number - i}
  increment-and-decrement:
    steps:
      - call
      - call: {value: 5, flags: hipExtStreamWriteValueIncrement}
        effect: []
      - call: {value: 2, flags: hipExtStreamWriteValueDecrement}
        effect: fill(ptr, number + 3, 1, bytes)
  captured:
    summary: The store happens at each launch, and not before.
    tags: [capture]
    setup: []
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - let:
          graph: hipStreamEndCapture(s, _)
    effect: []
    then: &stores-at-launch
      - check: hipGraphGetNodes(graph, null, _) == 1
        name: has-a-node
      - let:
          exec: hipGraphInstantiate(_, graph, null, null, 0)
      - for: {round: 12}
        steps:
          - hipStreamSynchronize(s)
          - verify(b)
          - write(b, round, 64)
          - do: hipGraphLaunch(exec, s)
            effect: fill(ptr, value, 1, bytes)
    bugs: [amd-stream-values-not-captured]
  in-each-capture:
    include: [in-each-capture]
    setup: []
    effect: []
    then: *stores-at-launch
    bugs: [amd-stream-values-not-captured]
  whole-allocation:
    params: {kind: [device, pinned, managed, pooled]}
    given:
      b: buffer(kind, bytes)
    setup: []
    args: {ptr: b}
    then: []
    expect: *by-kind
  far-into-allocation:
    summary: The offset needs more than 16 bits.
    given:
      large: buffer(device, 1MiB + 72)
    args: {ptr: large + 1MiB + 64}
  many-rounds:
    summary: Each store has a place and a value of its own.
    given:
      slots: buffer(device, 40 * bytes)
    steps:
      - for: {i: 40}
        steps:
          - call: {ptr: slots + i * bytes, value: number - i}
  after-blocking-stream:
    summary: In the null stream, the store waits for the device's blocking streams.
    params: {queue: [null-stream, legacy]}
    given:
      other: hipStreamCreate(_)
    setup:
      - delay(other, 3)
      - do: hipMemcpyAsync(b, earlier, 64, hipMemcpyDefault, other)
        effect: copy(b, earlier, 64)
  beside-a-held-stream:
    summary: The store does not wait for another blocking stream, as it would in the null stream.
    params: {queue: [blocking, non-blocking, per-thread]}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
    setup:
      - hold(held, barrier)
    then:
      - hipStreamSynchronize(s)
      - verify(b)
      - open(barrier)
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
      - verify(b)
      - open(barrier)
      - effect: fill(ptr, value, 1, bytes)
  beside-a-seam:
    params: {behind: [false, true]}
    given:
      b: buffer(seamed, 64)
    args:
      ptr: b + 32 - (0 if behind else bytes)

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  pageable:
    summary: The device cannot reach memory that was never registered.
    requires: [amd]
    given:
      plain: buffer(pageable, 64)
    args: {ptr: plain}
    expect: hipErrorInvalidValue
  misaligned:
    summary: CUDA needs the word to be aligned. HIP does not say.
    requires: [nvidia]
    args: {ptr: b + bytes / 2}
    expect: hipErrorInvalidValue
  unknown-flags:
    summary: HIP documents that it ignores them.
    args: {flags: 0x100}
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
  invalidated-capture:
    given:
      broken: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(broken, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(broken)
        expect: hipErrorStreamCaptureUnsupported
    args: {stream: broken}
    expect: hipErrorStreamCaptureInvalidated
    bugs:
      - id: amd-stream-values-not-captured
        fails: hipSuccess
  null-stream-beside-capture:
    params: {queue: [null-stream]}
    before:
      - hipStreamBeginCapture(hipStreamCreate(_), hipStreamCaptureModeRelaxed)
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]

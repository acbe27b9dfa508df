api: hipMemPrefetchAsync
summary: Moves a range of managed memory to a processor, and leaves its contents alone.

params:
  part:
    whole-block: {offset: 0, bytes: 64KiB}
    rounded-outward: {offset: 1, bytes: 64KiB - 2}

given:
  s: hipStreamCreate(_)
  target: home
  last: hipMemRangeAttributeLastPrefetchLocation

args:
  dev_ptr: a + block + part.offset
  count: part.bytes
  device: target
  stream: s

then:
  - hipStreamSynchronize(s)
  - check:
      - hipMemRangeGetAttribute(out(_, int), 4, last, a + block, block) == target
      - hipMemRangeGetAttribute(out(_, int), 4, last, a + block - 1, 1) == hipInvalidDeviceId
      - hipMemRangeGetAttribute(out(_, int), 4, last, a + 2 * block, 1) == hipInvalidDeviceId

include:
  - on-each-device
  - managed-range
  - refuses-destroyed-stream

cases:
  built-in-stream:
    params:
      which: {default: null, per-thread: hipStreamPerThread}
    given: {s: which}
  to-the-end:
    args: {count: 2 * block}
    then:
      - hipStreamSynchronize(s)
      - check: hipMemRangeGetAttribute(out(_, int), 4, last, a + block, 2 * block) == target
  between-writes:
    summary: What the stream wrote before the move, and after it, is all there.
    given:
      source: buffer(pinned, block)
    steps:
      - delay(s, 2)
      - launch(s, host_fill, source, 7, block / 4)
      - do: hipMemcpyAsync(a + block, source, block, hipMemcpyDefault, s)
        effect: copy(a + block, source, block)
      - call
      - do: hipMemsetAsync(a + block, 9, 100, s)
        effect: fill(a + block, 9, 100)
  back-to-host:
    given: {target: hipCpuDeviceId}
    setup:
      - hipMemPrefetchAsync(a + block, block, dev[0], s)
    bugs:
      - id: nvidia-cpu-id-taken-for-gpu
        fails: hipErrorInvalidDevice
  second-device:
    devices: 2
    given:
      target: dev[1]
  streams:
    include: [every-stream]
  leaves-the-null-stream-alone:
    summary: Work in the null stream would wait for the stream that is held, and hold up the other blocking stream.
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      # A priority of its own keeps it out of the other streams' hardware queues.
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      bystander: hipStreamCreate(_)
      mark: hipEventCreateWithFlags(_, hipEventDisableTiming)
      g: gate()
    steps:
      - hold(held, g)
      - call
      - hipEventRecord(mark, bystander)
      - hipEventSynchronize(mark)
      - open(g)
  whole-allocation:
    params:
      bytes: [1, 5001, 2MiB + 1, 32MiB + 3]
    given:
      a: hipMallocManaged(_, bytes, hipMemAttachGlobal)
      tail: track(managed, a + bytes - min(bytes, 4KiB), min(bytes, 4KiB))
    args: {dev_ptr: a, count: bytes}
    then:
      - hipStreamSynchronize(s)
      - check: hipMemRangeGetAttribute(out(_, int), 4, last, a, bytes) == target
      - check: hipMemRangeGetAttribute(out(_, int), 4, last, a + bytes - 1, 1) == target
  block-by-block:
    given:
      a: buffer(managed, 16 * block)
    steps:
      - for: {i: 16}
        steps:
          - call: {dev_ptr: a + i * block}
      - hipStreamSynchronize(s)
      - check: hipMemRangeGetAttribute(out(_, int), 4, last, a, a.size) == target
    then: []
  from-device-to-device:
    devices: 2
    before:
      - hipMemPrefetchAsync(a + block, block, dev[1], s)
  part-of-a-page:
    params:
      part:
        within-a-page: {offset: 1KiB, bytes: 2KiB}
        across-two: {offset: 2KiB, bytes: 4KiB}
    then:
      - hipStreamSynchronize(s)
      - check:
          - hipMemRangeGetAttribute(out(_, int), 4, last, a + block, (part.offset + part.bytes + 4KiB - 1) / 4KiB * 4KiB) == target
          - hipMemRangeGetAttribute(out(_, int), 4, last, a + block, 2 * block) == hipInvalidDeviceId

negative:
  past-the-end:
    args: {count: 2 * block + 1}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {too-high: 999, negative: -3}
    args: {device: number}
    expect: hipErrorInvalidDevice
  during-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-prefetch-ignores-capture]
  not-managed:
    args:
      dev_ptr: buffer(device, block)
    expect: {nvidia: hipErrorInvalidValue, default: any}
    differs: AMD's runtime hands any range to its driver, which decides.

unobservable:
  run early: &unseen A move changes no byte, and the last location is reported whether or not the move has ended.
  run late: *unseen

api: hipStreamCreateWithPriority
summary: Makes a stream with a priority, which is clamped to the device's range. Lower numbers come first.
include:
  - makes-a-stream: {blocking: asked == hipStreamDefault}
extends: hipStreamCreate.yaml
omit: [upload-waits-for-null-stream, many]

params:
  asked: [hipStreamDefault, hipStreamNonBlocking]
  level:
    greatest: {of_greatest: true, offset: 0}
    least: {of_greatest: false, offset: 0}
    next-to-greatest: {of_greatest: true, offset: 1}
    beyond-greatest: {of_greatest: true, offset: -1}
    beyond-least: {of_greatest: false, offset: 1}

given:
  range: hipDeviceGetStreamPriorityRange(_, _)

args:
  flags: asked
  priority: (range.greatestPriority if level.of_greatest else range.leastPriority) + level.offset

then:
  - check: hipStreamGetPriority(stream, _) == max(range.greatestPriority, min(priority, range.leastPriority))
  - check: hipStreamGetFlags(stream, _) == flags
  - check: hipStreamGetDevice(stream, _) == home
  - launch(stream, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, stream)
    effect: copy(d, h, 256)

cases:
  any-int:
    params: {number: [INT_MIN, 0, INT_MAX]}
    args: {priority: number}
  on-each-device:
    params: {asked: all, level: [greatest, least]}
  captured-like-its-kind:
    params: {asked: all, level: [greatest, least]}
  many-at-once:
    params: {asked: all, level: [greatest, least]}
  after-others-are-destroyed:
    params: {asked: all, level: [greatest, least]}
  ordered-with-null-stream:
    summary: A blocking stream of any priority waits for the null stream, and the null stream for it.
    params:
      number: [INT_MIN, 0, INT_MAX]
    given:
      back: buffer(pinned, 256)
    args: {priority: number}
    then:
      - delay(null, 3)
      - do: hipMemsetAsync(d, 7, 256, null)
        effect: fill(d, 7, 256)
      - do: hipMemcpyAsync(back, d, 256, hipMemcpyDeviceToHost, stream)
        effect: copy(back, d, 256)
      - delay(stream, 3)
      - do: hipMemsetAsync(d, 8, 256, stream)
        effect: fill(d, 8, 256)
      - do: hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, null)
        effect: copy(h, d, 256)
  non-blocking-of-any-int:
    params:
      asked: [hipStreamNonBlocking]
      number: [INT_MIN, -0x10000, -256, 0, 256, 0x10000, INT_MAX]
    args: {priority: number}
  non-blocking-ignores-null-stream:
    summary: Its work ends while the null stream is held.
    params: {asked: [hipStreamNonBlocking], level: all}
    given:
      barrier: gate()
    then:
      - hold(null, barrier)
      - do: hipMemsetAsync(d, 7, 256, stream)
        effect: fill(d, 7, 256)
      - hipStreamSynchronize(stream)
      - verify(d)
      - open(barrier)
  null-stream-ignores-non-blocking:
    summary: The null stream's work ends while it is held.
    params: {asked: [hipStreamNonBlocking], level: all}
    given:
      barrier: gate()
      done: hipEventCreate(_)
    then:
      - hold(stream, barrier)
      - do: hipMemsetAsync(d, 7, 256, null)
        effect: fill(d, 7, 256)
      - hipEventRecord(done, null)
      - hipEventSynchronize(done)
      - open(barrier)

negative:
  unknown-flags:
    params: {bits: [2, 3, 0x80000000, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(stream)

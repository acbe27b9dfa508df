api: hipStreamCreateWithPriority
summary: Makes a stream with a priority, which is clamped to the device's range. Lower numbers come first.
extends: hipStreamCreate.yaml
omit: [upload-waits-for-null-stream, many, outlives-its-thread]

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
  - check: hipStreamGetDevice(stream, _) == dev[0]
  - launch(stream, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, stream)
    effect: copy(d, h, 256)

cases:
  any-int:
    params: {number: [INT_MIN, 0, INT_MAX]}
    args: {priority: number}

negative:
  unknown-flags:
    params: {bits: [2, 3, 0x80000000, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(stream)

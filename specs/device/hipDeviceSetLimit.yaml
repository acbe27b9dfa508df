api: hipDeviceSetLimit
summary: Sets the size of each thread's stack, or of the heap that kernels allocate from.
include: [on-each-device]
tags: [device]
omit: [from-another-device]

# Each case needs a new process afterwards, so one case tries both limits.
given:
  stack: hipDeviceGetLimit(_, hipLimitStackSize)
  heap: hipDeviceGetLimit(_, hipLimitMallocHeapSize)

args:
  limit: hipLimitStackSize
  value: stack + 512

then:
  - check: hipDeviceGetLimit(_, hipLimitStackSize) == stack + 512
  - check: hipDeviceGetLimit(_, hipLimitMallocHeapSize) == heap
  - call: {limit: hipLimitMallocHeapSize, value: heap + 8MiB}
  - check: hipDeviceGetLimit(_, hipLimitMallocHeapSize) == heap + 8MiB
  - check: hipDeviceGetLimit(_, hipLimitStackSize) == stack + 512

cases:
  only-the-current-device:
    devices: 2
    given:
      other: on(dev[1], hipDeviceGetLimit(_, hipLimitStackSize))
      other_heap: on(dev[1], hipDeviceGetLimit(_, hipLimitMallocHeapSize))
    then:
      - check: on(dev[1], hipDeviceGetLimit(_, hipLimitStackSize)) == other
      - call: {limit: hipLimitMallocHeapSize, value: heap + 8MiB}
      - check: on(dev[1], hipDeviceGetLimit(_, hipLimitMallocHeapSize)) == other_heap
  in-turn:
    summary: A limit also goes down again.
    steps:
      - for: {i: 20}
        steps:
          - call: {value: 1KiB + i * 7 % 5 * 256}
          - check: hipDeviceGetLimit(_, hipLimitStackSize) == value
    then: []

negative:
  no-such-limit:
    args: {limit: 0x7fff}
    expect: hipErrorInvalidValue
  stack-too-large:
    args: {value: 1GiB}
    expect: hipErrorInvalidValue
    after:
      - check: hipDeviceGetLimit(_, hipLimitStackSize) == stack

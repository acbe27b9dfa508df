api: hipDeviceSetLimit
summary: Sets the size of each thread's stack, or of the heap that kernels allocate from.
tags: [device]

# Each case needs a new process afterwards, so one case tries several values, good and bad.
given:
  stack: hipDeviceGetLimit(_, hipLimitStackSize)
  heap: hipDeviceGetLimit(_, hipLimitMallocHeapSize)

args:
  limit: hipLimitStackSize
  value: stack + 512

steps:
  - call: {limit: 0x7fff}
    expect: hipErrorInvalidValue
  - call: {value: 1GiB}
    expect: hipErrorInvalidValue
  - check: hipDeviceGetLimit(_, hipLimitStackSize) == stack
  - call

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
    then:
      - check: on(dev[1], hipDeviceGetLimit(_, hipLimitStackSize)) == other

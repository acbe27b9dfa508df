api: hipDeviceGetLimit
summary: Gives one of the current device's limits. hipDeviceSetLimit's spec reads back what was set.
tags: [device]

params:
  which:
    stack: {limit: hipLimitStackSize, usual: 1KiB}
    heap: {limit: hipLimitMallocHeapSize, usual: 8MiB}

args:
  pValue: _
  limit: which.limit

then:
  - check: pValue == which.usual

cases:
  printf-buffer:
    args: {limit: hipLimitPrintfFifoSize}
    expect: {nvidia: hipSuccess, default: hipErrorUnsupportedLimit}
    then:
      - check: pValue >= 1MiB and pValue < 1GiB

negative:
  null-output:
    args: {pValue: null}
    expect: hipErrorInvalidValue
  no-such-limit:
    args: {limit: 0x7fff}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pValue)

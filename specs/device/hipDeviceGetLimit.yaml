api: hipDeviceGetLimit
summary: Gives one of the current device's limits. hipDeviceSetLimit's spec reads back what was set.
tags: [device]
omit: [from-another-device]

params:
  which:
    stack: {limit: hipLimitStackSize, usual: 1KiB}
    heap: {limit: hipLimitMallocHeapSize, usual: 8MiB}

args:
  pValue: _
  limit: which.limit

then: &checks
  - check: pValue == which.usual

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  printf-buffer:
    args: {limit: hipLimitPrintfFifoSize}
    expect: {nvidia: hipSuccess, default: hipErrorUnsupportedLimit}
    then:
      - check: pValue >= 1MiB and pValue < 1GiB
  on-each-device:
    params: {which: all}

negative:
  null-output:
    args: {pValue: null}
    expect: hipErrorInvalidValue
  no-such-limit:
    args: {limit: 0x7fff}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pValue)

api: hipDeviceGetCacheConfig
summary: Gives the preferred split between cache and shared memory, which starts as no preference.
tags: [device]
omit: [from-another-device]

args:
  cacheConfig: _

then: &checks
  - check: cacheConfig == hipFuncCachePreferNone

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {cacheConfig: null}
    expect: hipErrorInvalidValue

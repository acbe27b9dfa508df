api: hipDeviceGetCacheConfig
summary: Gives the preferred split between cache and shared memory, which starts as no preference.
tags: [device]

args:
  cacheConfig: _

then:
  - check: cacheConfig == hipFuncCachePreferNone

negative:
  null-output:
    args: {cacheConfig: null}
    expect: hipErrorInvalidValue

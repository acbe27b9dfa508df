api: hipCtxSetCacheConfig
summary: Sets the current context's preferred split between cache and shared memory. AMD does not support it.
tags: [context]
skip_on: hipErrorNotSupported

# Each case needs a new process afterwards, so one case tries several values, good and bad.
given:
  splits: [hipFuncCachePreferShared, hipFuncCachePreferL1, hipFuncCachePreferNone, hipFuncCachePreferEqual]

args:
  cacheConfig: hipFuncCachePreferNone

steps:
  - for: {i: 4}
    steps:
      - call:
          cacheConfig: splits[i]
      - check: hipCtxGetCacheConfig(_) == cacheConfig
      - check: hipDeviceGetCacheConfig(_) == cacheConfig
  - call: {cacheConfig: 99}
    expect: hipErrorInvalidValue
  - check: hipCtxGetCacheConfig(_) == hipFuncCachePreferEqual

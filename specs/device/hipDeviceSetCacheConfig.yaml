api: hipDeviceSetCacheConfig
summary: Sets the preferred split between cache and shared memory. Most of AMD's devices have no such split.
include: [on-each-device]
tags: [device]
omit: [from-another-device]

# Each case needs a new process afterwards, so one case tries several values.
given:
  splits: [hipFuncCachePreferShared, hipFuncCachePreferL1, hipFuncCachePreferEqual, hipFuncCachePreferNone]
  s: hipStreamCreate(_)

args:
  cacheConfig: hipFuncCachePreferNone

steps:
  - for: {i: 4}
    steps:
      - call:
          cacheConfig: splits[i]
      - let:
          kept: hipDeviceGetCacheConfig(_)
      # See the difference `cache-preference-of-device`.
      - check: kept == (splits[i] if nvidia else hipFuncCachePreferNone) or since(amd, 7, 18) and kept == splits[i]
  - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
  - call: {cacheConfig: hipFuncCachePreferNone}
    expect: hipErrorStreamCaptureUnsupported

bugs: &in-capture [amd-unsafe-calls-allowed-in-capture]

cases:
  on-each-device:
    bugs: *in-capture
  seen-by-every-thread:
    steps:
      - call: {cacheConfig: hipFuncCachePreferEqual}
      - let:
          here: hipDeviceGetCacheConfig(_)
      - thread:
          - check: hipDeviceGetCacheConfig(_) == here
          - call: {cacheConfig: hipFuncCachePreferNone}
      - check: hipDeviceGetCacheConfig(_) == hipFuncCachePreferNone

negative:
  no-such-split:
    steps: [call]
    args: {cacheConfig: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-device-cache-config-unchecked]

unobservable:
  do nothing: AMD keeps no preference. On NVIDIA the valid case reads it back.

api: hipDeviceSetCacheConfig
summary: Sets the preferred split between cache and shared memory. AMD's devices have no such split.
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
      - check: hipDeviceGetCacheConfig(_) == (splits[i] if nvidia else hipFuncCachePreferNone)
  - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
  - call: {cacheConfig: hipFuncCachePreferNone}
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported

negative:
  no-such-split:
    steps: [call]
    args: {cacheConfig: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-device-cache-config-unchecked]

unobservable:
  do nothing: AMD keeps no preference. On NVIDIA the valid case reads it back.

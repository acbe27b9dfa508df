api: hipSetDevice
summary: Chooses the device on which the calling thread allocates and works.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

args:
  deviceId: dev[gpus - 1]

then: &checks
  - check: hipGetDevice(_) == deviceId
  - check: hipCtxGetDevice(_) == deviceId

include:
  - asks-about-each-device: {argument: deviceId, checks: *checks}
  - repeatable: {checks: *checks}

cases:
  owns-new-memory:
    params: {gpus: all}
    then:
      - check: hipPointerGetAttributes(_, hipMalloc(_, 256)).device == deviceId
  owns-new-streams:
    params: {gpus: all}
    then:
      - check: hipStreamGetDevice(hipStreamCreate(_), _) == deviceId
  every-device-in-turn:
    devices: all
    steps:
      - for: {i: len(dev)}
        steps:
          - call:
              deviceId: dev[len(dev) - 1 - i]
          - check: hipGetDevice(_) == dev[len(dev) - 1 - i]
  only-for-the-calling-thread:
    params: {gpus: [2]}
    steps:
      - thread:
          - call
          - check: hipGetDevice(_) == dev[1]
    then:
      - check: hipGetDevice(_) == dev[0]
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive

negative:
  no-such-device:
    params:
      id: {negative: -1, count: device_count, least: INT_MIN, most: INT_MAX}
    args: {deviceId: id}
    expect: hipErrorInvalidDevice
    after:
      - check: hipGetDevice(_) == dev[0]
  refused-on-another-device:
    summary: The device that stays current need not be the first.
    params: {gpus: [2]}
    setup:
      - hipSetDevice(dev[1])
    args: {deviceId: device_count}
    expect: hipErrorInvalidDevice
    after:
      - check: hipGetDevice(_) == dev[1]

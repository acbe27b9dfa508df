api: hipGetDevice
summary: Gives the calling thread's current device.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

setup:
  - hipSetDevice(dev[gpus - 1])

args:
  deviceId: _

then: &checks
  - check: deviceId == dev[gpus - 1]

include:
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  unchanged-by-another-thread:
    params: {gpus: [2]}
    before:
      - thread:
          - hipSetDevice(dev[0])
  unchanged-by-work-on-another-device:
    params: {gpus: [2]}
    given:
      a: buffer(device, 256)
      s: hipStreamCreate(_)
    before:
      - do: hipMemsetAsync(a, 7, 256, s)
        effect: fill(a, 7, 256)
      - hipStreamSynchronize(s)
  every-device-in-turn:
    devices: all
    steps:
      - for: {i: len(dev)}
        steps:
          - hipSetDevice(dev[i])
          - call
          - check: deviceId == dev[i]
    then: []

negative:
  null-output:
    args: {deviceId: null}
    expect: hipErrorInvalidValue

api: hipCtxGetDevice
summary: Gives the current context's device.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

setup:
  - hipSetDevice(dev[gpus - 1])

args:
  device: _

then: &checks
  - check: device == hipDeviceGet(_, dev[gpus - 1])

include:
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  every-device-in-turn:
    devices: all
    steps:
      - for: {i: len(dev)}
        steps:
          - hipSetDevice(dev[i])
          - call
          - check: device == dev[i]
    then: []

negative:
  null-output:
    args: {device: null}
    expect: hipErrorInvalidValue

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

then:
  - check: device == hipDeviceGet(_, dev[gpus - 1])

negative:
  null-output:
    args: {device: null}
    expect: hipErrorInvalidValue

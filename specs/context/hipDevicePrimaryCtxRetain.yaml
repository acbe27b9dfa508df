api: hipDevicePrimaryCtxRetain
summary: Gives the context that the runtime uses on a device, without making it current.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

given:
  ordinal: dev[gpus - 1]
  current: hipGetDevice(_)

args:
  pctx: _
  dev: ordinal

then:
  - check: hipCtxGetDevice(_) == current
  - check: pctx == on(ordinal, hipCtxGetCurrent(_))

negative:
  null-output:
    args: {pctx: null}
    expect: hipErrorInvalidValue
  no-such-device:
    args: {dev: device_count}
    expect: hipErrorInvalidDevice

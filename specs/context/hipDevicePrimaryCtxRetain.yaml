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

# Each case needs a new process afterwards, so the refusals are tried in the same one.
steps:
  - call: {pctx: null}
    expect: hipErrorInvalidValue
  - call: {dev: device_count}
    expect: hipErrorInvalidDevice
  - call

then:
  - check: hipCtxGetDevice(_) == current
  - check: pctx == on(ordinal, hipCtxGetCurrent(_))

api: hipDevicePrimaryCtxRetain
summary: Gives the context that the runtime uses on a device, without making it current.
include: [on-each-device]
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

given:
  ordinal: home if gpus == 1 else dev[1]

args:
  pctx: _
  dev: ordinal

# Each case needs a new process afterwards, so the same one repeats the call.
steps:
  - let:
      current: hipGetDevice(_)
  - for: {round: 20}
    steps:
      - call
      - check: hipCtxGetDevice(_) == current
      - check: returned != hipSuccess or pctx == on(ordinal, hipCtxGetCurrent(_))

negative:
  null-output:
    args: {pctx: null}
    expect: hipErrorInvalidValue
  no-such-device:
    args: {dev: device_count}
    expect: hipErrorInvalidDevice
  negative-device:
    requires: [amd]  # It would cost NVIDIA one more process.
    args: {dev: -1}
    expect: hipErrorInvalidDevice

unobservable:
  leak: A case of this function ends its process, so it is never repeated.

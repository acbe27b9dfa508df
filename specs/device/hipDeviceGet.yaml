api: hipDeviceGet
summary: Gives the handle of the device with an ordinal.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

args:
  device: _
  ordinal: dev[gpus - 1]

then: &checks
  - check: device == on(ordinal, hipCtxGetDevice(_))
  - check: hipDeviceGetUuid(_, device).bytes == hipGetDeviceProperties(_, ordinal).uuid.bytes

include:
  - asks-about-each-device: {argument: ordinal, checks: *checks}
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {device: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {ordinal: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(device)

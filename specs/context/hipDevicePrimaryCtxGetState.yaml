api: hipDevicePrimaryCtxGetState
summary: Gives the flags of a device's primary context, and whether it is in use.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

given:
  ordinal: home if gpus == 1 else dev[1]
  a: on(ordinal, buffer(device, 256))

args:
  dev: ordinal
  flags: _
  active: _

then: &checks
  - check: active == 1
  - check: flags & hipDeviceScheduleMask == hipDeviceScheduleAuto

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  without-flags:
    args: {flags: null}
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
    then:
      - check: active == 1
  without-state:
    args: {active: null}
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
    then:
      - check: flags & hipDeviceScheduleMask == hipDeviceScheduleAuto

negative:
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {dev: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(flags) and untouched(active)

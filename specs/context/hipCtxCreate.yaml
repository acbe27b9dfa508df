api: hipCtxCreate
summary: Makes a context on a device, and makes it current.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

args:
  ctx: _
  flags: hipDeviceScheduleYield
  device: dev[gpus - 1]

then:
  - check: ctx == hipCtxGetCurrent(_)
  - check: hipCtxGetDevice(_) == device
  - check: hipGetDeviceFlags(_) & hipDeviceScheduleMask == flags

bugs:
  - id: amd-context-create-keeps-device
    when: gpus == 2

negative:
  null-output:
    args: {ctx: null}
    expect: hipErrorInvalidValue
    bugs: [amd-context-create-null-output]
  no-such-device:
    args: {device: device_count}
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}

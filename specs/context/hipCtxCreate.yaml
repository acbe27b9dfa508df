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

known:
  amd and gpus == 2:
    fails: check
    why: HIP pushes the context, and leaves the earlier device current (6.3.3, 6.4.3, 7.2.4).

negative:
  null-output:
    args: {ctx: null}
    expect: hipErrorInvalidValue
    known:
      amd:
        fails: crash
        why: HIP writes through the null pointer (6.3.3, 6.4.3, 7.2.4).
  no-such-device:
    args: {device: device_count}
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}

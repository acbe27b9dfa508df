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
  # Each case needs a new process afterwards, so this refusal is tried in the same one.
  - call: {device: device_count}
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}

known:
  amd and gpus == 2:
    fails: check
    why: HIP 6.3.3 pushes the context, and leaves the earlier device current.

negative:
  null-output:
    args: {ctx: null}
    expect: hipErrorInvalidValue
    known:
      amd:
        fails: crash
        why: HIP 6.3.3 writes through the null pointer.

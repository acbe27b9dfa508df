api: hipDevicePrimaryCtxSetFlags
summary: Sets how the host waits for a device. AMD refuses, since its primary contexts are always in use.
tags: [context]

given:
  schedules: [hipDeviceScheduleSpin, hipDeviceScheduleAuto, hipDeviceScheduleBlockingSync, hipDeviceScheduleYield]
  home: dev[0]
  at_first: hipGetDeviceFlags(_) & hipDeviceScheduleMask

args:
  dev: home
  flags: hipDeviceScheduleYield

# Each case needs a new process afterwards, so one case tries several values, good and bad.
steps:
  - for: {i: 4}
    steps:
      - call:
          flags: schedules[i]
        expect: {nvidia: hipSuccess, default: hipErrorContextAlreadyInUse}
      - check: hipGetDeviceFlags(_) & hipDeviceScheduleMask == (flags if returned == hipSuccess else at_first)
      - check: returned != hipSuccess or hipDevicePrimaryCtxGetState(home, _, _).flags & hipDeviceScheduleMask == flags
  - call:
      flags: hipDeviceScheduleSpin | hipDeviceScheduleYield
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorContextAlreadyInUse}
differs: CUDA changes the flags of a primary context that is in use. AMD's runtime refuses, as its header allows.

cases:
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {dev: id}
    steps: [call]
    expect: hipErrorInvalidDevice

unobservable:
  do nothing: &refused AMD refuses every call. On NVIDIA the valid case sees it.
  ignore flags: *refused
  leave an error: *refused
  switch device: *refused

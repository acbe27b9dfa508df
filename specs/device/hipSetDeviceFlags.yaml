api: hipSetDeviceFlags
summary: Sets how the host waits for the current device.
tags: [device]

# Each case needs a new process afterwards, so one case tries several values.
given:
  schedules: [hipDeviceScheduleAuto, hipDeviceScheduleSpin, hipDeviceScheduleBlockingSync, hipDeviceScheduleYield]

args:
  flags: hipDeviceScheduleYield

steps:
  - for: {i: 8}
    steps:
      - call:
          flags: schedules[i % 4] | (hipDeviceMapHost if i < 4 else 0)
      - check: hipGetDeviceFlags(_) & hipDeviceScheduleMask == schedules[i % 4]

cases:
  only-the-current-device:
    devices: 2
    given:
      other: on(dev[1], hipGetDeviceFlags(_))
    steps: [call]
    then:
      - check: on(dev[1], hipGetDeviceFlags(_)) == other

negative:
  bad-flags:
    params:
      bits:
        two-schedules: hipDeviceScheduleSpin | hipDeviceScheduleBlockingSync
        unknown: 0x10000
    setup:
      - hipSetDeviceFlags(hipDeviceScheduleYield)
    args: {flags: bits}
    steps: [call]
    expect: hipErrorInvalidValue
    after:
      - check: hipGetDeviceFlags(_) & hipDeviceScheduleMask == hipDeviceScheduleYield

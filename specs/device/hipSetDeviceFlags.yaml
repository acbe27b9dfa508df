api: hipSetDeviceFlags
summary: Sets how the host waits for the current device.
include: [on-each-device]
tags: [device]
omit: [from-another-device]

# Each case needs a new process afterwards, so one case tries several values.
given:
  schedules: [hipDeviceScheduleAuto, hipDeviceScheduleSpin, hipDeviceScheduleBlockingSync, hipDeviceScheduleYield]
  others: [hipDeviceMapHost, 0, hipDeviceLmemResizeToMax]

args:
  flags: hipDeviceScheduleYield

steps:
  - for: {i: 24}
    steps:
      - call:
          flags: schedules[i % 4] | others[i / 4 % 3]
      - check: hipGetDeviceFlags(_) & hipDeviceScheduleMask == schedules[i % 4]

cases:
  only-the-current-device:
    devices: 2
    given:
      other: on(dev[1], hipGetDeviceFlags(_))
    steps: [call]
    then:
      - check: on(dev[1], hipGetDeviceFlags(_)) == other
  waits-still-wait:
    summary: However the host waits, it waits until the work is done.
    given:
      s: hipStreamCreate(_)
      h: buffer(pinned, 256)
    steps:
      - for: {i: 4}
        steps:
          - call:
              flags: schedules[i]
          - delay(s, 2)
          - launch(s, host_fill, h, i, 64)
          - hipStreamSynchronize(s)
          - verify(h)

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

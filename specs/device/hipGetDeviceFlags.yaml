api: hipGetDeviceFlags
summary: Gives the current device's flags. hipSetDeviceFlags's spec reads back each setting.
tags: [device]

args:
  flags: _

then:
  - check: flags & (hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax) == flags
  - check: flags & hipDeviceScheduleMask == (hipDeviceScheduleAuto if nvidia else hipDeviceScheduleSpin)

cases:
  same-on-another-thread:
    given:
      here: hipGetDeviceFlags(_)
    steps:
      - thread:
          - call
    then:
      - check: flags == here

negative:
  null-output:
    args: {flags: null}
    expect: hipErrorInvalidValue

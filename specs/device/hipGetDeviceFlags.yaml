api: hipGetDeviceFlags
summary: Gives the current device's flags. hipSetDeviceFlags's spec reads back each setting.
tags: [device]
omit: [from-another-device]

args:
  flags: _

then: &checks
  - check: flags & (hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax) == flags
  - check: flags & hipDeviceScheduleMask == (hipDeviceScheduleAuto if nvidia else hipDeviceScheduleSpin)

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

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

api: hipGetDeviceCount
summary: Counts the devices.
tags: [device]
omit: [from-another-device]

args:
  count: _

then: &checks
  - check: count > dev[0]
  - hipDeviceGet(_, count - 1)
  - do: hipDeviceGet(_, count)
    expect: hipErrorInvalidDevice

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  on-another-thread:
    steps:
      - thread:
          - call

negative:
  null-output:
    args: {count: null}
    expect: hipErrorInvalidValue

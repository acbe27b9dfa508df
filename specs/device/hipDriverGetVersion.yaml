api: hipDriverGetVersion
summary: Gives the driver's version, in the vendor's own encoding.
tags: [device, version]
omit: [from-another-device]

args:
  driverVersion: _

then: &checks
  - if: amd
    steps:
      - check: driverVersion == hipRuntimeGetVersion(_)
  - if: nvidia
    steps:
      - check: driverVersion / 1000 >= hipRuntimeGetVersion(_) / 1000
      - check: driverVersion < 100000 and driverVersion % 10 == 0

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {driverVersion: null}
    expect: hipErrorInvalidValue

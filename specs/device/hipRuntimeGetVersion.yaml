api: hipRuntimeGetVersion
summary: Gives the runtime's version, in the vendor's own encoding.
tags: [device, version]
omit: [from-another-device]

given:
  major: 1000 if nvidia else 10000000
  minor: 10 if nvidia else 100000

args:
  runtimeVersion: _

then: &checks
  - check: runtimeVersion / major >= (12 if nvidia else 6)
  - check: runtimeVersion / major < 100
  - check: runtimeVersion % major / minor < 50
  # AMD has no separate driver version. NVIDIA's driver is at least of the runtime's major release.
  - if: amd
    steps:
      - check: runtimeVersion == hipDriverGetVersion(_)
  - check: runtimeVersion / major <= hipDriverGetVersion(_) / major

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {runtimeVersion: null}
    expect: hipErrorInvalidValue

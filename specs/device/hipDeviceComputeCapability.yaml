api: hipDeviceComputeCapability
summary: Gives the major and minor number of a device's architecture.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

args:
  major: _
  minor: _
  device: dev[gpus - 1]

then: &checks
  - check: major > 0
  - check: major == hipDeviceGetAttribute(_, hipDeviceAttributeComputeCapabilityMajor, device)
  - check: minor == hipDeviceGetAttribute(_, hipDeviceAttributeComputeCapabilityMinor, device)

include:
  - asks-about-each-device: {checks: *checks}
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-major:
    args: {major: null}
    expect: hipErrorInvalidValue
  null-minor:
    args: {minor: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {device: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(major) and untouched(minor)

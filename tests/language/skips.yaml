#: flags --sim-devices 2
extends: base/count.yaml
#=> valid/allowed=true is passed
#=> valid/allowed=false is skipped: allowed or nvidia
params:
  allowed: [true, false]
requires: [amd, allowed or nvidia]
skip_on: hipErrorInvalidDevice

cases:
  first-false-requirement:  #=> skipped: device_count > 7
    requires: [sim, device_count > 7, nvidia]
  the-specs-requirement-comes-first:  #=> skipped: allowed or nvidia
    params: {allowed: [false]}
    requires: [device_count > 7]
  too-few-devices-come-before-it:  #=> skipped: 3 devices
    params: {allowed: [false]}
    devices: 3
  a-skipped-case-makes-nothing:  #=> skipped
    requires: [nvidia]
    given:
      s: hipStreamCreateWithFlags(_, 999)
  a-true-requirement-skips-nothing:  #=> failed by check
    requires: [sim]
    after:
      - check: count == 0
  skip-on-from-a-step:  #=> skipped: hipErrorInvalidDevice
    after:
      - hipSetDevice(-1)
  skip-on-from-given:  #=> skipped: hipErrorInvalidDevice
    given:
      name: hipDeviceGetAttribute(_, hipDeviceAttributeWarpSize, 99)
  skip-on-from-setup:  #=> skipped
    setup:
      - hipSetDevice(-1)
  skip-on-from-a-thread:  #=> skipped
    before:
      - thread:
          - hipSetDevice(-1)
  skip-on-from-call:  #=> skipped: hipErrorInvalidValue
    args: {count: null}
    skip_on: [hipErrorNotSupported, hipErrorInvalidValue]
  skip-on-takes-only-its-codes:  #=> failed by code
    args: {count: null}
  skip-on-is-replaced:  #=> failed by code
    skip_on: hipErrorNotSupported
    after:
      - hipSetDevice(-1)
  skip-on-is-emptied:  #=> failed by code
    skip_on: []
    after:
      - hipSetDevice(-1)
  skip-on-of-one-step:  #=> skipped
    after:
      - do: hipMemset(null, 0, 8)
        skip_on: hipErrorInvalidValue
  it-ends-with-that-step:  #=> failed by code
    after:
      - do: hipSetDevice(dev[0])
        skip_on: hipErrorInvalidValue
      - hipMemset(null, 0, 8)
  it-is-not-for-the-calls-inside:  #=> failed by code
    after:
      - do: hipStreamSynchronize(hipStreamCreateWithFlags(_, 999))
        skip_on: hipErrorInvalidValue
  a-function-that-the-simulator-lacks:  #=> skipped: hipGraphicsUnregisterResource
    after:
      - hipGraphicsUnregisterResource(null)
  it-must-be-reached:  #=> passed
    after:
      - if: has(hipGraphicsUnregisterResource)
        steps:
          - hipGraphicsUnregisterResource(null)

negative:
  not-supported-is-no-refusal:  #=> skipped
    args: {count: null}
    skip_on: hipErrorInvalidValue
    expect: error

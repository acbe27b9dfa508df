# The checks around a call, which the spec does not ask for.
#: faulty switch-device
api: hipMemGetAllocationGranularity  #=> failed by check: current-device
extends: base/granularity.yaml

cases:
  waived:  #=> passed
    waive: {current-device: It is broken on purpose.}
  the-steps-go-on:  #=> failed by check: current-device | also: check failed
    after:
      - check: granularity == 1

negative:
  no-such-option:  #=> passed
    args: {option: 9}
    expect: hipErrorInvalidValue

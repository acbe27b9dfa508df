# The checks around a call, which the spec does not ask for.
#: faulty change-input,forget-error
api: hipMemGetAllocationGranularity  #=> failed by check: const-inputs
extends: base/granularity.yaml

cases:
  waived:  #=> passed
    waive: {const-inputs: It is broken on purpose.}
  the-steps-go-on:  #=> failed by check: const-inputs | also: check failed
    after:
      - check: granularity == 1

negative:
  no-such-option:  #=> failed by check: last-error
    args: {option: 9}
    expect: hipErrorInvalidValue

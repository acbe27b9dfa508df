# The checks around a call, which the spec does not ask for.
#: faulty leave-error,write-when-refusing
api: hipMemGetAllocationGranularity  #=> failed by check: last-error
extends: base/granularity.yaml

cases:
  waived:  #=> passed
    waive: {last-error: It is broken on purpose.}
  the-steps-go-on:  #=> failed by check: last-error | also: check failed
    after:
      - check: granularity == 1

negative:
  no-such-option:  #=> failed by check: refused-outputs
    args: {option: 9}
    expect: hipErrorInvalidValue

api: hipMemGetAllocationGranularity
summary: Gives the unit of size for physical memory of some kind.

params:
  choice: [hipMemAllocationGranularityMinimum, hipMemAllocationGranularityRecommended]

args:
  granularity: _
  prop: properties
  option: choice

then: &checks
  - check:
      - granularity >= 4KiB
      - granularity & (granularity - 1) == 0
      - granularity % granule == 0
  - hipMemCreate(_, granularity, properties, 0)

include:
  - on-each-device
  - physical-memory
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  is-the-least-size:
    summary: Half of it is refused, so the answer is not too large either.
    then:
      - do: hipMemCreate(_, granularity / 2, properties, 0)
        expect: [hipErrorInvalidValue, hipErrorOutOfMemory]

negative:
  null-granularity:
    args: {granularity: null}
    expect: hipErrorInvalidValue
  null-properties:
    args: {prop: null}
    expect: hipErrorInvalidValue
  invalid-type:
    summary: CUDA answers without checking the type, the location or the device.
    args: {prop.type: hipMemAllocationTypeInvalid}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then: []
  invalid-location:
    args: {prop.location.type: hipMemLocationTypeInvalid}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then: []
  no-such-device:
    args: {prop.location.id: 999}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then: []
  unknown-option:
    args: {option: 2}
    expect: hipErrorInvalidValue
  negative-device:
    args: {prop.location.id: -1}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    differs: CUDA does not look at the device, since all have one granularity.
    then: []

unobservable:
  ignore prop.allocFlags.*: The granularity need not depend on these.
  ignore prop.requestedHandleType*: The granularity need not depend on sharing.
  ignore prop.win32HandleMetaData: It has a meaning on Windows only.

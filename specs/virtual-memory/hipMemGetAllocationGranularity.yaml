extends: granules.yaml
api: hipMemGetAllocationGranularity
summary: Gives the unit of size for physical memory of some kind.

params:
  choice: [hipMemAllocationGranularityMinimum, hipMemAllocationGranularityRecommended]

args:
  granularity: _
  prop: properties
  option: choice

then:
  - check:
      - granularity >= 4KiB
      - granularity & (granularity - 1) == 0
      - granularity % granule == 0
  - hipMemCreate(_, granularity, properties, 0)

unobservable:
  ignore prop.allocFlags.*: The granularity need not depend on these.
  ignore prop.requestedHandleType*: The granularity need not depend on sharing.
  ignore prop.win32HandleMetaData: It has a meaning on Windows only.

negative:
  null-granularity:
    args: {granularity: null}
    expect: hipErrorInvalidValue
  null-properties:
    args: {prop: null}
    expect: hipErrorInvalidValue
  invalid-type:
    args: {prop.type: hipMemAllocationTypeInvalid}
    expect: hipErrorInvalidValue
  invalid-location:
    args: {prop.location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
  no-such-device:
    args: {prop.location.id: 999}
    expect: hipErrorInvalidValue
  unknown-option:
    args: {option: 2}
    expect: hipErrorInvalidValue

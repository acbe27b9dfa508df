extends: pools.yaml
api: hipMemGetMemPool
summary: Gives the current pool of a location.

args:
  pool: _
  location: properties.location
  type: hipMemAllocationTypePinned

then:
  - check: pool == hipDeviceGetDefaultMemPool(_, dev[0])

cases:
  another-pool-is-current:
    before:
      - hipDeviceSetMemPool(dev[0], own)
    then:
      - check: pool == own
  second-device:
    devices: 2
    args:
      location.id: dev[1]
    then:
      - check: pool == hipDeviceGetDefaultMemPool(_, dev[1])

negative:
  null-pool:
    args: {pool: null}
    expect: hipErrorInvalidValue
  null-location:
    args: {location: null}
    expect: hipErrorInvalidValue
  invalid-location:
    args: {location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
  no-such-device:
    args: {location.id: 999}
    expect: hipErrorInvalidValue
  invalid-type:
    args: {type: hipMemAllocationTypeInvalid}
    expect: hipErrorInvalidValue

api: hipMemGetMemPool
summary: Gives the current pool of a location.

args:
  pool: _
  location: properties.location
  type: hipMemAllocationTypePinned

then: &checks
  - check: pool == hipDeviceGetDefaultMemPool(_, home)

include:
  - on-each-device
  - own-pool
  - names-a-pool-location
  - repeatable: {checks: *checks}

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

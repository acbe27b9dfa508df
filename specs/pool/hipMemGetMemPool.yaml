api: hipMemGetMemPool
summary: Gives the current pool of a location.
include: [own-pool, names-a-pool-location]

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

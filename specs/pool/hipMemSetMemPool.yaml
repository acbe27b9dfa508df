api: hipMemSetMemPool
summary: Chooses the current pool of a location.
include: [own-pool, names-a-pool-location]

args:
  pool: own
  location: properties.location
  type: hipMemAllocationTypePinned

then:
  - check: hipDeviceGetMemPool(_, dev[0]) == own

negative:
  pool-of-another-device:
    devices: 2
    args:
      location.id: dev[1]
    expect: hipErrorInvalidValue

api: hipMemSetMemPool
summary: Chooses the current pool of a location.
include: [on-each-device, own-pool, names-a-pool-location]

args:
  pool: own
  location: properties.location
  type: hipMemAllocationTypePinned

then:
  - check: hipDeviceGetMemPool(_, home) == own
  - on(home, hipMallocAsync(_, 4KiB, null))
  - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == 4KiB

negative:
  pool-of-another-device:
    devices: 2
    args:
      location.id: dev[1]
    expect: hipErrorInvalidValue

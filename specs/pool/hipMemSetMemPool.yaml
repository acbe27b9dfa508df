extends: hipMemGetMemPool.yaml
omit: [another-pool-is-current, second-device]
api: hipMemSetMemPool
summary: Chooses the current pool of a location.

args:
  pool: own

then:
  - check: hipDeviceGetMemPool(_, dev[0]) == own

negative:
  pool-of-another-device:
    devices: 2
    args:
      location.id: dev[1]
    expect: hipErrorInvalidValue

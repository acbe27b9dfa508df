extends: hipDeviceGetDefaultMemPool.yaml
api: hipDeviceGetMemPool
summary: Gives the pool from which a device's streams allocate.

cases:
  another-pool-is-current:
    then:
      - check: mem_pool == own

negative:
  no-such-device:
    expect: hipErrorInvalidValue

api: hipDeviceGetMemPool
summary: Gives the pool from which a device's streams allocate.
include: [own-pool]
devices: gpus

params:
  gpus: [1, 2]

args:
  mem_pool: _
  device: dev[gpus - 1]

then:
  - let:
      used_before: hipMemPoolGetAttribute(mem_pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t))
  - on(dev[gpus - 1], hipMallocAsync(_, 4KiB, null))
  - check: hipMemPoolGetAttribute(mem_pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before + 4KiB

cases:
  another-pool-is-current:
    given:
      at_first: hipDeviceGetMemPool(_, dev[0])
    before:
      - hipDeviceSetMemPool(dev[0], own)
    then:
      - check: mem_pool == own

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {too-high: 999, negative: -1}
    args: {device: number}
    expect: hipErrorInvalidValue

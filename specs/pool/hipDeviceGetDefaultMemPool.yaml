api: hipDeviceGetDefaultMemPool
summary: Gives the pool that a device starts with.
devices: gpus

params:
  gpus: [1, 2]

given:
  owner: home if gpus == 1 else dev[1]

args:
  mem_pool: _
  device: owner

then: &checks
  - let:
      used_before: hipMemPoolGetAttribute(mem_pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t))
  - on(owner, hipMallocAsync(_, 4KiB, null))
  - check: hipMemPoolGetAttribute(mem_pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before + 4KiB

include:
  - on-each-device
  - own-pool
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  another-pool-is-current:
    given:
      at_first: hipDeviceGetMemPool(_, dev[0])
    before:
      - hipDeviceSetMemPool(dev[0], own)
    then:
      - check: mem_pool == at_first

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {too-high: 999, negative: -1, count: device_count}
    args: {device: number}
    expect: hipErrorInvalidDevice

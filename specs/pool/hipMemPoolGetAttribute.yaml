api: hipMemPoolGetAttribute
summary: Gives one of a pool's settings or statistics.
include: [own-pool]

params:
  fresh:
    release-threshold: hipMemPoolAttrReleaseThreshold
    reserved: hipMemPoolAttrReservedMemCurrent
    reserved-high: hipMemPoolAttrReservedMemHigh
    used: hipMemPoolAttrUsedMemCurrent
    used-high: hipMemPoolAttrUsedMemHigh

args:
  mem_pool: own
  attr: fresh
  value: out(_, size_t)

then:
  - check: value == 0

cases:
  reuse-is-on-at-first:
    params:
      policy:
        - hipMemPoolReuseFollowEventDependencies
        - hipMemPoolReuseAllowOpportunistic
        - hipMemPoolReuseAllowInternalDependencies
    args:
      attr: policy
      value: out(_, int)
    then:
      - check: value == 1
  after-use:
    summary: Of two allocations the larger is freed, and the pool has released it.
    params:
      statistic:
        used: {attr: hipMemPoolAttrUsedMemCurrent, blocks: 1, is_reserve: false}
        used-high: {attr: hipMemPoolAttrUsedMemHigh, blocks: 3, is_reserve: false}
        reserved: {attr: hipMemPoolAttrReservedMemCurrent, blocks: 1, is_reserve: true}
        reserved-high: {attr: hipMemPoolAttrReservedMemHigh, blocks: 3, is_reserve: true}
    setup:
      - hipMallocFromPoolAsync(_, block, own, null)
      - hipFreeAsync(hipMallocFromPoolAsync(_, 2 * block, own, null), null)
      - hipDeviceSynchronize()
    args: {attr: statistic.attr}
    then:
      - check: value == statistic.blocks * (reserved_for_block if statistic.is_reserve else block)

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-value:
    args: {value: null}
    expect: hipErrorInvalidValue
  unknown-attribute:
    params: {unknown: [0, 99]}
    args: {attr: unknown}
    expect: hipErrorInvalidValue

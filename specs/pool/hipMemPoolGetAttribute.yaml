api: hipMemPoolGetAttribute
summary: Gives one of a pool's settings or statistics.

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

then: &checks
  - check: value == 0

include:
  - on-each-device
  - own-pool
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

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
  follows-each-allocation:
    summary: The mark stays at the most that was in use at once.
    args: {attr: hipMemPoolAttrUsedMemCurrent}
    steps:
      - for: {i: 12}
        steps:
          - let:
              memory: hipMallocFromPoolAsync(_, (12 - i) * 1KiB, own, null)
          - call
          - check: value == (12 - i) * 1KiB
          - hipFreeAsync(memory, null)
          - hipDeviceSynchronize()
          - call: {attr: hipMemPoolAttrUsedMemHigh}
          - check: value == 12KiB
    then: []
  reserve-in-use-on-each-device:
    devices: all
    steps:
      - for: {i: len(dev)}
        steps:
          - let:
              there:
                allocType: hipMemAllocationTypePinned
                location:
                  type: hipMemLocationTypeDevice
                  id: dev[i]
              pool: hipMemPoolCreate(_, there)
          - on(dev[i], hipMallocFromPoolAsync(_, block, pool, null))
          - call: {mem_pool: pool, attr: hipMemPoolAttrReservedMemCurrent}
          - check: value == reserved_for_block
    then: []
  reserved-mark-is-of-one-moment:
    summary: Memory that went from use to the pool's reserve counts once.
    setup:
      - hipFreeAsync(hipMallocFromPoolAsync(_, block, own, null), null)
      - hipDeviceSynchronize()
    args: {attr: hipMemPoolAttrReservedMemHigh}
    then:
      - check: value == reserved_for_block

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

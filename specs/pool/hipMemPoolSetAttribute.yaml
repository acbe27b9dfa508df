api: hipMemPoolSetAttribute
summary: Changes one of a pool's settings, or resets a high-water mark.
include: [own-pool]

params:
  threshold: [1MiB, 0, 1, 4GiB + 1, SIZE_MAX]

given:
  word: buffer(pageable, 8)

setup:
  - write(word, 77, 1, 8)
  - hipMemPoolSetAttribute(own, hipMemPoolAttrReleaseThreshold, word)
  - write(word, threshold, 1, 8)

args:
  mem_pool: own
  attr: hipMemPoolAttrReleaseThreshold
  value: word

then:
  - check: hipMemPoolGetAttribute(own, attr, out(_, size_t)) == threshold

cases:
  reuse-policy:
    summary: Each policy goes off and on again, and the others stay on.
    params:
      policy: {event-dependencies: 0, opportunistic: 1, internal-dependencies: 2}
    given:
      policies:
        - hipMemPoolReuseFollowEventDependencies
        - hipMemPoolReuseAllowOpportunistic
        - hipMemPoolReuseAllowInternalDependencies
    steps:
      - for: {setting: 2}
        steps:
          - write(word, setting, 1, 4)
          - call:
              attr: policies[policy]
          - for: {i: 3}
            steps:
              - check: hipMemPoolGetAttribute(own, policies[i], out(_, int)) == (setting if i == policy else 1)
    then: []
  reset-mark:
    params:
      mark: [hipMemPoolAttrUsedMemHigh, hipMemPoolAttrReservedMemHigh]
      threshold: [0]
    setup:
      - hipFreeAsync(hipMallocFromPoolAsync(_, 4KiB, own, null), null)
      - hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(own, mark, out(_, size_t)) >= 4KiB
      - write(word, 0, 1, 8)
    args: {attr: mark}
  threshold-keeps-memory:
    summary: With the threshold at its maximum, the pool keeps all that is freed.
    params:
      threshold: [SIZE_MAX]
      blocks: [1, 3]
    then:
      - let:
          memory: each(i, blocks, hipMallocFromPoolAsync(_, 2 * block, own, null))
      - &free-each
        for: {i: blocks}
        steps:
          - hipFreeAsync(memory[i], null)
          - hipStreamSynchronize(null)
      - &all-is-kept
        check: >-
          hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t))
          == blocks * 2 * reserved_for_block
    bugs:
      - id: amd-pool-ignores-threshold
        when: blocks == 3 and not since(7, 0)
      - amd-early-pool-threshold-lost
  threshold-raised-while-in-use:
    params: {threshold: [SIZE_MAX]}
    given:
      blocks: 3
      memory: each(i, blocks, hipMallocFromPoolAsync(_, 2 * block, own, null))
    then: [*free-each, *all-is-kept]
    bugs: [amd-pool-ignores-threshold]
  zero-threshold-releases-memory:
    params: {threshold: [0]}
    then:
      - hipFreeAsync(hipMallocFromPoolAsync(_, 4KiB, own, null), null)
      - hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == 0

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-value:
    args: {value: null}
    expect: hipErrorInvalidValue
    bugs: [nvidia-pool-attribute-null-value]
  unknown-attribute:
    params: {unknown: [0, 99]}
    args: {attr: unknown}
    expect: hipErrorInvalidValue
  read-only-attribute:
    params:
      statistic: [hipMemPoolAttrReservedMemCurrent, hipMemPoolAttrUsedMemCurrent]
      threshold: [0]
    args: {attr: statistic}
    expect: hipErrorInvalidValue
  nonzero-mark:
    params:
      mark: [hipMemPoolAttrReservedMemHigh, hipMemPoolAttrUsedMemHigh]
    args: {attr: mark}
    expect: hipErrorInvalidValue

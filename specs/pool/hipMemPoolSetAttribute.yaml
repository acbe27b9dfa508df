api: hipMemPoolSetAttribute
summary: Changes one of a pool's settings, or resets a high-water mark.
include: [on-each-device, own-pool, allowed-in-relaxed-capture]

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
        name: keeps-all
    bugs:
      - id: amd-pool-ignores-threshold
        when: blocks == 3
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
  in-turn:
    summary: Each value replaces the last, and no other pool's.
    given:
      other: hipMemPoolCreate(_, properties)
    steps:
      - for: {i: 12}
        steps:
          - write(word, 0x0102030405060708 + i, 1, 8)
          - call
          - check: hipMemPoolGetAttribute(own, attr, out(_, size_t)) == 0x0102030405060708 + i
    then:
      - check: hipMemPoolGetAttribute(other, attr, out(_, size_t)) == 0
  released-at-each-kind-of-wait:
    summary: What is above the threshold goes back when the host waits for a stream, an event or the device.
    params:
      threshold: [0]
      waits_for: {stream: 0, event: 1, device: 2}
    given:
      s: hipStreamCreate(_)
      e: hipEventCreate(_)
    then:
      - hipFreeAsync(hipMallocFromPoolAsync(_, 4MiB, own, s), s)
      - hipEventRecord(e, s)
      - hipStreamSynchronize(s) if waits_for == 0 else hipEventSynchronize(e) if waits_for == 1 else hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == 0
  threshold-lowered:
    summary: What a high threshold kept goes back at the next wait.
    params: {threshold: [0]}
    before:
      - let:
          memory: hipMallocFromPoolAsync(_, block, own, null)
      - hipMemPoolSetAttribute(own, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
      - hipFreeAsync(memory, null)
      - hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == reserved_for_block
    then:
      - hipFreeAsync(hipMallocFromPoolAsync(_, block, own, null), null)
      - hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == 0
        name: gives-back-the-excess
  mark-rises-again:
    summary: A mark that was reset follows the next use, and the other mark stays.
    params:
      is_reserve: [false, true]
      threshold: [0]
    given:
      marks: [hipMemPoolAttrUsedMemHigh, hipMemPoolAttrReservedMemHigh]
      units: [block, reserved_for_block]
      which: 1 if is_reserve else 0
    before:
      - hipFreeAsync(hipMallocFromPoolAsync(_, 2 * block, own, null), null)
      - hipDeviceSynchronize()
    args:
      attr: marks[which]
    then:
      - hipMallocFromPoolAsync(_, block, own, null)
      - check: hipMemPoolGetAttribute(own, marks[which], out(_, size_t)) == units[which]
      - check: hipMemPoolGetAttribute(own, marks[1 - which], out(_, size_t)) == 2 * units[1 - which]
  events-allow-reuse:
    summary: A stream that has waited for a free gets the block only if the pool may follow events.
    requires: [not sim]  # The simulator's pools count bytes, and hand out no block twice.
    params:
      threshold: {follows: 1, does-not-follow: 0}
    given:
      first: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      second: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      e: hipEventCreate(_)
      g: gate()
    args: {attr: hipMemPoolReuseFollowEventDependencies}
    then:
      - hipMemPoolSetAttribute(own, hipMemPoolReuseAllowInternalDependencies, out(0, int))
      - let:
          old: hipMallocFromPoolAsync(_, block, own, first)
      - hold(first, g)
      - hipFreeAsync(old, first)
      - hipEventRecord(e, first)
      - hipStreamWaitEvent(second, e, 0)
      - let:
          next: hipMallocFromPoolAsync(_, block, own, second)
      - open(g)
      - check: (next == old) == (threshold == 1)
  finished-free-allows-reuse:
    summary: A block whose free is done goes to another stream, which never waited for it.
    requires: [not sim]
    params: {threshold: [1]}
    given:
      first: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      second: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    args: {attr: hipMemPoolReuseAllowOpportunistic}
    then:
      - let:
          old: hipMallocFromPoolAsync(_, block, own, first)
      - hipMemPoolSetAttribute(own, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
      - hipFreeAsync(old, first)
      - hipStreamSynchronize(first)
      - check: hipMallocFromPoolAsync(_, block, own, second) == old

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-value:
    args: {value: null}
    expect: {nvidia: any, default: hipErrorInvalidValue}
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

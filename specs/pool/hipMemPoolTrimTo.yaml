api: hipMemPoolTrimTo
summary: Gives a pool's unused memory back to the system.
include: [on-each-device, own-pool, allowed-in-relaxed-capture]

params:
  # In blocks.
  trim:
    to-nothing: {keep: 0, left: 0}
    to-what-it-holds: {keep: 1, left: 1}
    to-more-than-it-holds: {keep: 2, left: 1}

given:
  memory: hipMallocFromPoolAsync(_, block, own, null)

setup:
  - hipMemPoolSetAttribute(own, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
  - hipFreeAsync(memory, null)
  - hipStreamSynchronize(null)
  - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == reserved_for_block

args:
  mem_pool: own
  min_bytes_to_hold: trim.keep * reserved_for_block

then:
  - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == trim.left * reserved_for_block
    name: left-in-pool

cases:
  keeps-what-is-in-use:
    given:
      memory: hipMallocFromPoolAsync(_, 4KiB, own, null)
    setup:
      - hipStreamSynchronize(null)
      - track(device, memory, 4KiB)
    then:
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) >= 4KiB
  within-its-one-block:
    summary: Both vendors document both answers. CUDA keeps at least what was asked for, and AMD's runtime at most.
    args: {min_bytes_to_hold: 16MiB}
    then:
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == (32MiB if nvidia else 0)
  keep-everything:
    params: {trim: [to-more-than-it-holds]}
    args: {min_bytes_to_hold: SIZE_MAX}
    bugs: [nvidia-trim-to-maximum-empties-pool]
  pending-free:
    summary: Work that is queued ahead of a free still has the memory.
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      a: buffer(pinned, 4KiB)
      b: buffer(pinned, 4KiB)
      memory: hipMallocFromPoolAsync(_, block, own, s)
    setup:
      - hipMemcpyAsync(memory, a, 4KiB, hipMemcpyHostToDevice, s)
      - delay(s, 3)
      - do: hipMemcpyAsync(b, memory, 4KiB, hipMemcpyDeviceToHost, s)
        effect: copy(b, a, 4KiB)
      - hipFreeAsync(memory, s)
    then: []
  round-after-round:
    steps:
      - for: {i: 12}
        steps:
          - hipFreeAsync(hipMallocFromPoolAsync(_, 4KiB, own, null), null)
          - hipStreamSynchronize(null)
          - call
          - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == 0
  to-more-than-4-gib:
    params: {trim: [to-more-than-it-holds]}
    args: {min_bytes_to_hold: 4GiB}
  spares-the-threshold-and-other-pools:
    given:
      other: hipMemPoolCreate(_, properties)
      kept: hipMallocFromPoolAsync(_, block, other, null)
    before:
      - hipMemPoolSetAttribute(other, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
      - hipFreeAsync(kept, null)
      - hipStreamSynchronize(null)
    after:
      - check: hipMemPoolGetAttribute(other, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == reserved_for_block
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrReleaseThreshold, out(_, size_t)) == SIZE_MAX
  beside-memory-in-use:
    summary: Of two blocks the larger is free. The pool shrinks, though it may keep a chunk that the other one touches.
    given:
      memory: hipMallocFromPoolAsync(_, 3 * block, own, null)
      kept: hipMallocFromPoolAsync(_, block, own, null)
    setup:
      - hipMemPoolSetAttribute(own, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
      - hipFreeAsync(memory, null)
      - hipStreamSynchronize(null)
      - track(device, kept, 4KiB)
    then:
      - let:
          reserved: hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemCurrent, out(_, size_t))
      - check:
          - reserved >= block and reserved <= 2 * reserved_for_block
          - hipMemPoolGetAttribute(own, hipMemPoolAttrReservedMemHigh, out(_, size_t)) >= 4 * block
          - hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == block
          - hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemHigh, out(_, size_t)) == 4 * block

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue

api: hipMemPoolTrimTo
summary: Gives a pool's unused memory back to the system.
include: [own-pool]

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

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue

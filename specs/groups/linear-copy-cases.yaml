group: linear-copy-cases
summary: Alignments, sizes, null pointers and bounds for a copy of one run of bytes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory) and `bytes` (the length of the run).
takes:
  - source: a       # the buffer that the call reads
  - destination: b  # the buffer that the call writes
  - spare: spare    # the bytes that each buffer has beyond the run, at least 12

cases:
  unaligned:
    summary: Runtimes pick a byte, word or 16-byte copy by the alignment of both ends and of the size.
    params:
      from: all
      to: all
      bytes: [1024, 1021]
      offsets:
        odd-src: {src: 1, dst: 0}
        odd-dst: {src: 0, dst: 3}
        words: {src: 4, dst: 12}
    where:
      - from == device or to == device
      - from != registered and to != registered and from != managed and to != managed
    args: {dst: $destination + offsets.dst, src: $source + offsets.src}
  up-to-last-byte:
    params: {from: all, to: all}
    where: from == device or to == device
    args: {dst: $destination + $spare, src: $source + $spare}
  large:
    summary: Pageable memory passes through staging buffers, and this is more than one of them holds.
    params:
      from: all
      to: all
      bytes: {1MiB+1: 1MiB + 1}
    where: from == device and to == pageable or from == pageable and to == device
  within-one-buffer:
    given: {$source: $destination}
    args: {src: $destination + 500, sizeBytes: 500}
  zero-bytes:
    args: {sizeBytes: 0}
  zero-bytes-between-nulls:
    args: {dst: null, src: null, sizeBytes: 0}
  between-devices:
    devices: 2
    requires: [peers]
    params: {owner: [0, 1]}
    given:
      $source: on(dev[1 - owner], buffer(from, bytes + $spare))
      $destination: on(dev[owner], buffer(to, bytes + $spare))

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    params: {to: all}
    where: to != pageable and to != pooled and to != mapped and to != seamed  # their allocations may be longer
    args: {dst: $destination + $spare + 1}
    expect: hipErrorInvalidValue
  past-end-of-src:
    params: {from: all}
    where: from != pageable and from != pooled and from != mapped and from != seamed  # their allocations may be longer
    args: {src: $source + $spare + 1}
    expect: hipErrorInvalidValue
  size-that-wraps:
    args: {sizeBytes: SIZE_MAX}
    expect: hipErrorInvalidValue

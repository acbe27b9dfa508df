group: linear-copy-cases
summary: Alignments, sizes, null pointers and bounds for a copy of one run of bytes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory) and `bytes` (the length of the run).
takes:
  - source: a            # the buffer that the call reads
  - destination: b       # the buffer that the call writes
  - spare: spare         # the bytes that each buffer has beyond the run, at least 12
  - captured: [false]    # `[false, true]` for a function that can be captured
  - stream: s            # the name, in `given`, of the stream that the call works in
  - largest: false       # the direction, if any, in which every runtime copies 128 MiB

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
    params: {owner: [0, 1]}
    given:
      $source: on(dev[1 - owner], buffer(from, bytes + $spare))
      $destination: on(dev[owner], buffer(to, bytes + $spare))

  whole-buffers:
    summary: The run goes from the first byte of each allocation to its last, or from far inside it.
    requires:
      - amd or skipped > 0 and not captured  # fewer elsewhere, to save time
    params:
      from: all
      to: all
      skipped: [0, 3001]
      captured: $captured
    where:
      - from == device or to == device or from == to and (from == pageable or from == pinned)
      - skipped > 0 or not captured
    given:
      $source: buffer(from, skipped + 1003)
      $destination: buffer(to, skipped + 1003)
    args: {dst: $destination + skipped, src: $source + skipped, sizeBytes: 1003}
    steps: &maybe-captured
      - if: captured
        steps:
          - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - if: captured
        steps:
          - hipGraphLaunch(hipGraphInstantiateWithFlags(_, hipStreamEndCapture($stream, _), 0), $stream)
  short-runs:
    summary: Every short length at every alignment, in more calls than a runtime has staging buffers or signals.
    requires:
      - amd or from == to  # fewer elsewhere, to save time
    params: {from: all, to: all, bytes: [16KiB]}
    where: &main-directions
      - from == device or to == device
      - from == device or from == pageable or from == pinned
      - to == device or to == pageable or to == pinned
    steps:
      - for: {i: 140}
        steps:
          - call: {dst: $destination + 81 * i, src: $source + 83 * i, sizeBytes: 1 + i % 67}
  sizes:
    summary: Each size is at or just past one at which a runtime changes its method, or fills a staging buffer.
    requires:
      - amd and not sim or bytes < 512KiB
    params:
      from: all
      to: all
      bytes:
        4KiB+3: 4KiB + 3
        24KiB+2: 24KiB + 2
        64KiB: 64KiB
        128KiB+3: 128KiB + 3
        512KiB+1: 512KiB + 1
        2MiB: 2MiB
    where: *main-directions
  megabytes:
    requires: &amd
      - amd and not sim  # these sizes come from its source
    params:
      from: all
      to: all
      bytes: {4MiB+3: 4MiB + 3}
    where: from == device or to == device
    args: {dst: $destination + 1, src: $source + 6}
  whole-megabyte:
    requires: *amd
    params:
      from: all
      to: all
      bytes: {1MiB+5: 1MiB + 5}
      captured: $captured
    where: *main-directions
    given: {$spare: 0}
    steps: *maybe-captured
  largest:
    tags: [large]
    requires:
      - amd and not sim or $largest  # AMD changes method at this size
    params:
      from: all
      to: all
      bytes: {128MiB+3: 128MiB + 3}
    where: *main-directions

  zero-bytes-to-null:
    args: {dst: null, sizeBytes: 0}
  zero-bytes-from-null:
    args: {src: null, sizeBytes: 0}
  zero-bytes-at-the-ends:
    params: {from: all, to: all}
    where: *main-directions
    args: {dst: $destination + $destination.size, src: $source + $source.size, sizeBytes: 0}
  pinned-with-flags:
    params:
      from: all
      to: all
      choice: [hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined]
    where:
      - from == pinned or to == pinned
      - from == device or from == pinned or from == pageable
      - to == device or to == pinned or to == pageable
    given:
      $source: track(pinned, hipHostMalloc(_, bytes, choice), bytes) if from == pinned else buffer(from, bytes)
      $destination: track(pinned, hipHostMalloc(_, bytes, choice), bytes) if to == pinned else buffer(to, bytes)
  between-peers:
    devices: 2
    params: {from: all, to: all, owner: [0, 1]}
    where:
      - from == device or from == mapped or from == pinned
      - to == device or to == mapped or to == pinned
    given:
      $source: on(dev[1 - owner], buffer(from, bytes + $spare))
      $destination: on(dev[owner], buffer(to, bytes + $spare))
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)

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
  size-past-32-bits:
    summary: Its low half alone would fit.
    args: {sizeBytes: 4GiB + bytes}
    expect: hipErrorInvalidValue

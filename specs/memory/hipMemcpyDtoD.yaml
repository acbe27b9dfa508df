api: hipMemcpyDtoD
summary: Copies a run of bytes between device buffers, in the null stream.
tags: [memory]

params:
  from: [device, managed, pooled, mapped, seamed]
  to: [device, managed, pooled, mapped, seamed]
  bytes: [1000, 1, 65537]
where:  # memory from a pool or a mapping meets only plain device memory
  - to == device or from != pooled and from != mapped and from != seamed
  - from == device or to != pooled and to != mapped and to != seamed

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: buffer(to, bytes + spare)

args:
  dst: b
  src: a
  sizeBytes: bytes

effect: copy(dst, src, sizeBytes)

include:
  - on-each-device
  - from-threads
  - linear-copy-cases
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture
  - waits-its-turn: {params: {from: [device, managed], to: [device, managed]}}
  - copies-within-a-device: {bugs: [amd-copy-ignores-sync-memops]}
  - receiver-waits
omit: [pinned-with-flags, large]  # it needs pageable memory

negative:
  pageable-ends:
    given:
      host: buffer(pageable, 2 * bytes)
    args: {dst: host, src: host + bytes}
    expect:
      # With XNACK a device reaches pageable memory, so that may stand at either end.
      amd and attribute(hipDeviceAttributePageableMemoryAccess): hipSuccess
      default: hipErrorInvalidValue

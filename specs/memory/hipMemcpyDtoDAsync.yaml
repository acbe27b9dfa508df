api: hipMemcpyDtoDAsync
summary: Copies a run of bytes between device buffers, in stream order.
tags: [memory]

params:
  from: [device, managed, pooled, mapped, seamed]
  to: [device, managed, pooled, mapped, seamed]
  bytes: [1000, 1, 65537]
where:  # memory from a pool or a mapping meets only plain device memory
  - to == device or from != pooled and from != mapped and from != seamed
  - from == device or to != pooled and to != mapped and to != seamed

given:
  s: hipStreamCreate(_)
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: buffer(to, bytes + spare)

args:
  dst: b
  src: a
  sizeBytes: bytes
  stream: s

effect: copy(dst, src, sizeBytes)

include:
  - on-each-device
  - from-threads
  - linear-copy-cases: {captured: [false, true]}
  - stream-order: {filled_earlier: a}
  - capturable
  - receiver-does-not-wait
  - waits-its-turn: {params: {from: [device, managed], to: [device, managed]}}
  - empty-in-capture: {size: bytes, args: {sizeBytes: 0}, bugs: [amd-captured-empty-copy-refused]}
  - refused-in-capture: {fault: null-dst, args: {dst: null}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refused-in-capture: {fault: null-src, args: {src: null}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refused-in-capture: {fault: too-long, args: {sizeBytes: b.size + 1}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refuses-destroyed-stream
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

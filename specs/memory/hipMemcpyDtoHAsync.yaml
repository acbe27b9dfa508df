api: hipMemcpyDtoHAsync
summary: Copies a run of bytes from a device to the host, in stream order.
tags: [memory]

params:
  from: [device, managed, pooled, mapped, seamed]
  to: [pinned, pageable, registered]
  bytes: [1000, 1, 65537]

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
  - waits-its-turn: {params: {to: all}}
  - complete-on-return: {params: {to: [pageable]}}
  - empty-in-capture: {size: bytes, args: {sizeBytes: 0}, bugs: [amd-captured-empty-copy-refused]}
  - refused-in-capture: {fault: null-dst, args: {dst: null}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refused-in-capture: {fault: null-src, args: {src: null}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refused-in-capture: {fault: too-long, args: {sizeBytes: b.size + 1}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refuses-destroyed-stream
omit: [within-one-buffer, between-devices]  # they need device memory at both ends

cases:
  after-blocking-stream: &destination-filled
    given: {filled_earlier: b}  # the earlier work fills the destination
  built-in-stream: *destination-filled
  managed-as-the-host:
    params: {from: [device, mapped], to: [managed]}

negative:
  pageable-src:
    params: {to: [pageable]}
    given:
      host: buffer(pageable, bytes)
    args: {src: host}
    expect:
      # With XNACK a device reaches pageable memory, so that may stand at either end.
      amd and attribute(hipDeviceAttributePageableMemoryAccess): hipSuccess
      default: hipErrorInvalidValue

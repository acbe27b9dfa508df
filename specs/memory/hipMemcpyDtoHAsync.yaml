api: hipMemcpyDtoHAsync
summary: Copies a run of bytes from a device to the host, in stream order.
tags: [memory]

params:
  from: [device, managed]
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
  - linear-copy-cases
  - stream-order: {filled_earlier: a}
  - capturable
omit: [within-one-buffer, between-devices]  # they need device memory at both ends

cases:
  after-blocking-stream: &destination-filled
    given: {filled_earlier: b}  # the earlier work fills the destination
  built-in-stream: *destination-filled

negative:
  pageable-src:
    params: {to: [pageable]}
    given:
      host: buffer(pageable, bytes)
    args: {src: host}
    expect: hipErrorInvalidValue

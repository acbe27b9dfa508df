api: hipMemcpyDtoDAsync
summary: Copies a run of bytes between device buffers, in stream order.
tags: [memory]

params:
  from: [device, managed]
  to: [device, managed]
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
omit: [large]  # it needs pageable memory

negative:
  pageable-ends:
    given:
      host: buffer(pageable, 2 * bytes)
    args: {dst: host, src: host + bytes}
    expect: hipErrorInvalidValue

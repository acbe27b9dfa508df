api: hipMemcpyDtoD
summary: Copies a run of bytes between device buffers, in the null stream.
tags: [memory]

params:
  from: [device, managed]
  to: [device, managed]
  bytes: [1000, 1, 65537]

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
  - linear-copy-cases
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture
omit: [large]  # it needs pageable memory

negative:
  pageable-ends:
    given:
      host: buffer(pageable, 2 * bytes)
    args: {dst: host, src: host + bytes}
    expect: hipErrorInvalidValue

api: hipMemcpyAsync
summary: Copies a run of bytes in stream order.
tags: [memory]

params:
  from: every-memory
  to: every-memory
  bytes: [1000, 1, 65537]

given:
  s: hipStreamCreate(_)
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: buffer(to, bytes + spare)
  # For `kind`, managed memory counts as device memory.
  from_host: from == pageable or from == pinned or from == registered
  to_host: to == pageable or to == pinned or to == registered

args:
  dst: b
  src: a
  sizeBytes: bytes
  kind: (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
        (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice)
  stream: s

effect: copy(dst, src, sizeBytes)

include:
  - linear-copy-cases
  - copy-kind-cases
  - host-source-cases: {reusable: [pageable]}
  - stream-order: {filled_earlier: a}
  - capturable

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
  - on-each-device
  - from-threads
  - linear-copy-cases: {captured: [false, true]}
  - copy-kind-cases
  - host-source-cases: {reusable: [pageable]}
  - stream-order: {filled_earlier: a}
  - capturable
  - receiver-does-not-wait
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - complete-on-return: {params: {from: [device, pinned, pageable], to: [pageable]}}
  - empty-in-capture: {size: bytes, args: {sizeBytes: 0}, bugs: [amd-captured-empty-copy-refused]}
  - refused-in-capture: {fault: null-dst, args: {dst: null}}
  - refused-in-capture: {fault: null-src, args: {src: null}}
  - refused-in-capture: {fault: too-long, args: {sizeBytes: b.size + 1}}
  - refused-in-capture: {fault: no-such-kind, args: {kind: 5}, code: hipErrorInvalidMemcpyDirection}
  - refuses-destroyed-stream

cases:
  zero-bytes-of-no-kind:
    expect: {nvidia: hipSuccess, default: hipErrorInvalidMemcpyDirection}

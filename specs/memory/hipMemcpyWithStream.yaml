api: hipMemcpyWithStream
summary: Copies a run of bytes in a stream, and waits for it.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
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
  - host-source-cases: {reusable: [pageable, pinned]}
  - stream-order: {filled_earlier: a}
  - complete-on-return: {params: {from: all, to: [pinned, pageable]}}
omit: [large, unaligned]

negative:
  during-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-copy-with-stream-is-captured]

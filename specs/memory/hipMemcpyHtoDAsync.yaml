api: hipMemcpyHtoDAsync
summary: Copies a run of bytes from the host to a device, in stream order.
tags: [memory]

params:
  from: [pinned, pageable, registered]
  to: [device, managed, pooled, mapped, seamed]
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
  - host-source-cases: {reusable: [pageable]}
  - stream-order: {filled_earlier: a}
  - capturable
  - waits-its-turn: {params: {from: [pinned, registered]}}
  - empty-in-capture: {size: bytes, args: {sizeBytes: 0}, bugs: [amd-captured-empty-copy-refused]}
  - refused-in-capture: {fault: null-dst, args: {dst: null}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refused-in-capture: {fault: null-src, args: {src: null}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refused-in-capture: {fault: too-long, args: {sizeBytes: b.size + 1}, bugs: [amd-captured-copy-refusal-not-recorded]}
  - refuses-destroyed-stream
omit: [within-one-buffer, between-devices]  # they need device memory at both ends

cases:
  captured-with-other-work:
    bugs:
      - id: amd-pinned-fill-node-runs-early
        when: fill_comes == 1
  after-blocking-stream: &destination-filled
    # The earlier work fills the destination, since CUDA may read a small source without waiting for it.
    given: {filled_earlier: b}
  built-in-stream: *destination-filled
  source-from-blocking-stream:
    summary: In the null stream, a pinned source is read only when the blocking streams are done.
    params: {bytes: [1000, 65537]}
    given:
      s: null
      producer: hipStreamCreate(_)
    before:
      - delay(producer, 50)
      - launch(producer, host_fill, a, 0x01020304, bytes / 4)
    bugs:
      - id: nvidia-small-upload-reads-early
        when: bytes == 1000
  managed-as-the-host:
    params: {from: [managed], to: [device, mapped]}

negative:
  pageable-dst:
    params: {from: [pageable]}
    given:
      host: buffer(pageable, bytes)
    args: {dst: host}
    expect:
      # With XNACK a device reaches pageable memory, so that may stand at either end.
      amd and attribute(hipDeviceAttributePageableMemoryAccess): hipSuccess
      default: hipErrorInvalidValue

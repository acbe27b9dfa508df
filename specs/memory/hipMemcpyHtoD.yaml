api: hipMemcpyHtoD
summary: Copies a run of bytes from the host to a device, in the null stream.
tags: [memory]

params:
  from: [pinned, pageable, registered]
  to: [device, managed, pooled, mapped, seamed]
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
  - on-each-device
  - from-threads
  - linear-copy-cases
  - host-source-cases: {reusable: [pageable, pinned]}
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture
  - waits-its-turn: {params: {from: [pinned, registered]}}
omit: [within-one-buffer, between-devices]  # they need device memory at both ends

cases:
  after-blocking-stream:
    # The earlier work fills the destination, since CUDA may read a small source without waiting for it.
    given: {filled_earlier: b}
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

api: hipMemcpyDtoH
summary: Copies a run of bytes from a device to the host, and returns when they have arrived.
tags: [memory]

params:
  from: [device, managed, pooled, mapped, seamed]
  to: [pinned, pageable, registered]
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

# There is no wait for the stream here, so every case shows that the call itself waits.
then:
  - verify(b)

include:
  - on-each-device
  - from-threads
  - linear-copy-cases
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture
  - waits-its-turn: {params: {to: all}}
  - complete-on-return: {params: {to: all}}
omit: [within-one-buffer, between-devices]  # they need device memory at both ends

cases:
  after-blocking-stream:
    given: {filled_earlier: b}  # the earlier work fills the destination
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

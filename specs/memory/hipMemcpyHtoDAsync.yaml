api: hipMemcpyHtoDAsync
summary: Copies a run of bytes from the host to a device, in stream order.
extends: hipMemcpyAsync.yaml
omit:
  - kind
  - given.to_host
  - inferred-direction
  - without-compute-units
  - within-one-buffer
  - between-devices
  - no-such-kind
  - pageable-called-device

params:
  from: [pinned, pageable, registered]
  to: [device, managed]

cases:
  after-blocking-stream:
    given: {linear: b}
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

negative:
  pageable-dst:
    params: {from: [pageable]}
    given:
      host: buffer(pageable, bytes)
    args: {dst: host}
    expect: hipErrorInvalidValue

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

negative:
  pageable-dst:
    params: {from: [pageable]}
    given:
      host: buffer(pageable, bytes)
    args: {dst: host}
    expect: hipErrorInvalidValue

api: hipMemcpyDtoDAsync
summary: Copies a run of bytes between device buffers, in stream order.
extends: hipMemcpyAsync.yaml
omit:
  - kind
  - given.to_host
  - inferred-direction
  - without-compute-units
  - large
  - after-host-function
  - source-reused-at-once
  - no-such-kind
  - pageable-called-device

params:
  from: [device, managed]
  to: [device, managed]

negative:
  pageable-ends:
    given:
      host: buffer(pageable, 2 * bytes)
    args: {dst: host, src: host + bytes}
    expect: hipErrorInvalidValue

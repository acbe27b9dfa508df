api: hipMemcpyDtoHAsync
summary: Copies a run of bytes from a device to the host, in stream order.
extends: hipMemcpyHtoDAsync.yaml
omit: [after-host-function, source-from-blocking-stream, source-reused-at-once, pageable-dst]

params:
  from: [device, managed]
  to: [pinned, pageable, registered]

negative:
  pageable-src:
    params: {to: [pageable]}
    given:
      host: buffer(pageable, bytes)
    args: {src: host}
    expect: hipErrorInvalidValue

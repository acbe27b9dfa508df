api: hipMemcpy_spt
summary: Copies a run of bytes, in the calling thread's own stream.
extends: hipMemcpy.yaml
omit: [after-blocking-stream, during-capture, unaligned, large, between-devices]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  bytes: [1000]

given: {s: hipStreamPerThread}

api: hipMemcpy_spt
summary: Copies a run of bytes, in the calling thread's own stream.
extends: hipMemcpy.yaml
omit: [huge, after-blocking-stream, during-capture, receiver-waits]

params:
  bytes: [1000]

given: {s: hipStreamPerThread}

cases:
  largest:
    requires: [amd and not sim]

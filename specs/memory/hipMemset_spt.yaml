api: hipMemset_spt
summary: Sets a run of bytes to a value, in the calling thread's own stream.
extends: hipMemset.yaml
omit: [huge, huge-in-samples, after-blocking-stream, during-capture, empty-during-capture]

params:
  elements: [1000, 1]

given: {s: hipStreamPerThread}

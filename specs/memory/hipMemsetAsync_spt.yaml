api: hipMemsetAsync_spt
summary: Sets a run of bytes to a value, with the null stream standing for the thread's own.
extends: hipMemsetAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture]

params:
  elements: [1000, 1]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

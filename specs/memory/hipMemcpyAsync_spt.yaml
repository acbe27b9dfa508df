api: hipMemcpyAsync_spt
summary: Copies a run of bytes, with the null stream standing for the thread's own.
extends: hipMemcpyAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture]

params:
  bytes: [1000]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

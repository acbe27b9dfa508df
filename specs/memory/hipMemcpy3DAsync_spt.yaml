api: hipMemcpy3DAsync_spt
summary: Copies a box, with the null stream standing for the thread's own.
extends: hipMemcpy3DAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

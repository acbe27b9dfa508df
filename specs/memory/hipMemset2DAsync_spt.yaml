api: hipMemset2DAsync_spt
summary: Sets a rectangle of bytes to a value, with the null stream standing for the thread's own.
extends: hipMemset2DAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

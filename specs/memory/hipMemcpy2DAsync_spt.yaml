api: hipMemcpy2DAsync_spt
summary: Copies a rectangle of bytes, with the null stream standing for the thread's own.
extends: hipMemcpy2DAsync.yaml
omit:
  - after-blocking-stream
  - built-in-stream
  - null-stream-during-capture
  - to-peer
  - onto-itself
  - after-kernel
  - stream-on-peer

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

api: hipMemcpyToSymbolAsync_spt
summary: Copies a run of bytes into a variable, with the null stream standing for the thread's own.
extends: hipMemcpyToSymbolAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture, second-device]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

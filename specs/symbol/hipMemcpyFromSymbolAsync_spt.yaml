extends: hipMemcpyFromSymbolAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture, second-device]
api: hipMemcpyFromSymbolAsync_spt
summary: Copies a run of bytes out of a variable, with the null stream standing for the thread's own.

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s

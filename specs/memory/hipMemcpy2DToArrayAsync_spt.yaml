api: hipMemcpy2DToArrayAsync_spt
summary: Copies a rectangle of bytes into an array, with the null stream standing for the thread's own.
extends: hipMemcpy2DToArrayAsync.yaml
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture]

params:
  element: [4]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

cases:
  from-another-device:
    params: {rank: {last: 2}}
    bugs: [amd-array-freed-twice-after-far-copy]

api: hipMemcpy2DToArray_spt
summary: Copies a rectangle of bytes into an array, in the calling thread's own stream.
extends: hipMemcpy2DToArray.yaml
omit: [after-blocking-stream, during-capture]

params:
  element: [4]

given: {s: hipStreamPerThread}

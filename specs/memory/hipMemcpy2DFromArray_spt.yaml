api: hipMemcpy2DFromArray_spt
summary: Copies a rectangle of bytes out of an array, in the calling thread's own stream.
extends: hipMemcpy2DFromArray.yaml
omit: [after-blocking-stream, during-capture]

params:
  element: [4]

given: {s: hipStreamPerThread}

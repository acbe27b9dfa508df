api: hipMemcpy2D_spt
summary: Copies a rectangle of bytes, in the calling thread's own stream.
extends: hipMemcpy2D.yaml
omit: [after-blocking-stream, during-capture, to-peer]

given: {s: hipStreamPerThread}

cases:
  sizes:
    requires: [amd and not sim]

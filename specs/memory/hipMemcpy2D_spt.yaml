api: hipMemcpy2D_spt
summary: Copies a rectangle of bytes, in the calling thread's own stream.
extends: hipMemcpy2D.yaml
omit: [after-blocking-stream, during-capture, to-peer]

given: {s: hipStreamPerThread}

cases:
  beside-a-held-stream:
    bugs: [amd-per-thread-2d-copy-waits-for-others]
  sizes:
    requires: [amd and not sim]

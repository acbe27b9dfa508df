api: hipMemcpy3D_spt
summary: Copies a box, in the calling thread's own stream.
extends: hipMemcpy3D.yaml
omit: [after-blocking-stream, during-capture]

given: {s: hipStreamPerThread}

cases:
  sizes:
    requires: [amd and not sim]

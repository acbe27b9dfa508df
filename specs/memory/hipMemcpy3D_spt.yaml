api: hipMemcpy3D_spt
summary: Copies a box, in the calling thread's own stream.
extends: hipMemcpy3D.yaml
omit: [after-blocking-stream, during-capture, to-array, from-array]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]

given: {s: hipStreamPerThread}

api: hipMemset3D_spt
summary: Sets a box of bytes to a value, in the calling thread's own stream.
extends: hipMemset3D.yaml
omit: [after-blocking-stream, during-capture, empty-during-capture]

given: {s: hipStreamPerThread}

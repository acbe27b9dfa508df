api: hipMemset2D_spt
summary: Sets a rectangle of bytes to a value, in the calling thread's own stream.
extends: hipMemset2D.yaml
omit: [after-blocking-stream, during-capture, empty-during-capture]

given: {s: hipStreamPerThread}

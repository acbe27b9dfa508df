api: hipMemcpyToSymbol_spt
summary: Copies a run of bytes into a variable, in the calling thread's own stream.
extends: hipMemcpyToSymbol.yaml
omit: [after-blocking-stream, during-capture, second-device]

given: {s: hipStreamPerThread}

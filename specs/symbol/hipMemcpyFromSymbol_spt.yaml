api: hipMemcpyFromSymbol_spt
summary: Copies a run of bytes out of a variable, in the calling thread's own stream.
extends: hipMemcpyFromSymbol.yaml
omit: [after-blocking-stream, during-capture, second-device]

given: {s: hipStreamPerThread}

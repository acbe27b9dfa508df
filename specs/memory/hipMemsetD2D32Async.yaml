api: hipMemsetD2D32Async
summary: Sets a rectangle of 32-bit elements to a value, in stream order. The width counts elements.
extends: hipMemsetD2D16Async.yaml

given: {element: 4, pattern: 0xf234a7c9}

api: hipMemsetD2D16Async
summary: Sets a rectangle of 16-bit elements to a value, in stream order. The width counts elements.
extends: hipMemsetD2D8Async.yaml

given: {element: 2, pattern: 0xa7c9}

api: hipMemsetD2D32
summary: Sets a rectangle of 32-bit elements to a value, in the null stream. The width counts elements.
extends: hipMemsetD2D16.yaml

given: {element: 4, pattern: 0xf234a7c9}

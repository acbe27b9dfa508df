api: hipMemsetD2D16
summary: Sets a rectangle of 16-bit elements to a value, in the null stream. The width counts elements.
extends: hipMemsetD2D8.yaml

given: {element: 2, pattern: 0xa7c9}

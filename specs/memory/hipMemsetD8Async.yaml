api: hipMemsetD8Async
summary: Sets a run of 8-bit elements to a value, in stream order.
extends: hipMemsetD16Async.yaml
omit: [misaligned-dst]

given: {element: 1, pattern: 0xa7}

cases:
  values:
    params:
      number: {all-ones: 0xff}

api: hipMemsetD8
summary: Sets a run of 8-bit elements to a value, in the null stream.
extends: hipMemsetD16.yaml
omit: [misaligned-dst]

given: {element: 1, pattern: 0xa7}

cases:
  values:
    params:
      number: {all-ones: 0xff}

api: hipMemsetD32
summary: Sets a run of 32-bit elements to a value, in the null stream.
extends: hipMemsetD16.yaml

given: {element: 4, pattern: 0x1234a7c9}

cases:
  values:
    params:
      number: {all-ones: -1, sign-bit: INT_MIN}

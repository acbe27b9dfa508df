api: hipMemsetD32Async
summary: Sets a run of 32-bit elements to a value, in stream order.
extends: hipMemsetAsync.yaml
omit: [sizeBytes, values, negative.past-end.args.sizeBytes, negative.past-end-from-inside.args.sizeBytes]

params:
  elements: [1000, 1, 16385]

given: {element: 4, pattern: 0x1234a7c9}

args:
  count: elements

effect: fill(dst, value, count, element)

cases:
  values:
    params:
      number: {zero: 0, all-ones: -1, sign-bit: INT_MIN}
    args: {value: number}

negative:
  past-end:
    args: {count: elements + spare + 1}
  past-end-from-inside:
    args: {count: elements + 1}
  misaligned-dst:
    params: {by: [1, 2]}
    args: {dst: b + by}
    expect: hipErrorInvalidValue
    bugs: [amd-misaligned-fill-aborts]

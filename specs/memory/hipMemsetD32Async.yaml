api: hipMemsetD32Async
summary: Sets a run of 32-bit elements to a value, in stream order.
tags: [memory]

params:
  to: every-mapped-memory
  elements: [1000, 1, 16385]

given:
  s: hipStreamCreate(_)
  spare: 32  # elements after the run, in which a fill that goes too far shows
  b: buffer(to, (elements + spare) * 4)

args:
  dst: b
  value: 0x1234a7c9
  count: elements
  stream: s

effect: fill(dst, value, count, element_bytes = 4)

include:
  - linear-fill-cases: {element: 4}
  - bad-fill-destinations
  - stream-order: {filled_earlier: b}
  - capturable

cases:
  values:
    params:
      number: {zero: 0, all-ones: -1, sign-bit: INT_MIN}
    args: {value: number}

negative:
  misaligned-dst:
    params: {by: [1, 2]}
    args: {dst: b + by}
    expect: hipErrorInvalidValue
    bugs: [amd-misaligned-fill-aborts]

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
  - on-each-device
  - from-threads
  - linear-fill-cases: {element: 4}
  - bad-fill-destinations
  - stream-order: {filled_earlier: b}
  - capturable
  - captured-fill-cases:
      shapes: {to: all, elements: [1001, 1, 65539]}
      too_large: {count: elements + spare + 1}
      empty: {elements: [0]}
      refusal_bugs: [amd-captured-copy-refusal-not-recorded]

cases:
  values:
    params:
      number: {zero: 0, all-ones: -1, sign-bit: INT_MIN}
    args: {value: number}
  zero-count-and-misaligned:
    params: {elements: [0]}
    args: {dst: b + 1}
  captured-anywhere:
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed and elements > 1

negative:
  misaligned-dst:
    params: {by: [1, 2]}
    args: {dst: b + by}
    expect: hipErrorInvalidValue
    bugs: [amd-misaligned-fill-aborts]
  size-overflows:
    summary: The number of bytes does not fit in 64 bits. CUDA takes it, as `hipMemsetD32/size-overflows` shows.
    requires: [amd]
    args: {count: (1 << 63) + 8}
    expect: hipErrorInvalidValue
    bugs: [amd-fill-size-wraps]

api: hipMemsetD8Async
summary: Sets a run of 8-bit elements to a value, in stream order.
tags: [memory]

params:
  to: every-mapped-memory
  elements: [1000, 1, 16385]

given:
  s: hipStreamCreate(_)
  spare: 32  # bytes after the run, in which a fill that goes too far shows
  b: buffer(to, elements + spare)

args:
  dest: b
  value: 0xa7
  count: elements
  stream: s

effect: fill(dest, value, count)

include:
  - on-each-device
  - from-threads
  - linear-fill-cases: {dst: dest}
  - bad-fill-destinations: {dst: dest}
  - stream-order: {filled_earlier: b}
  - capturable
  - captured-fill-cases:
      dst: dest
      shapes: {to: all, elements: [1001, 1, 65539]}
      too_large: {count: elements + spare + 1}
      empty: {elements: [0]}
      refusal_bugs: [amd-captured-copy-refusal-not-recorded]

cases:
  values:
    params:
      number: {zero: 0, all-ones: 0xff}
    args: {value: number}
  captured-anywhere:
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed and elements > 1

api: hipMemsetAsync
summary: Sets a run of bytes to a value, in stream order.
tags: [memory]

params:
  to: every-mapped-memory
  elements: [1000, 1, 4096, 65537]

given:
  s: hipStreamCreate(_)
  spare: 32  # bytes after the run, in which a fill that goes too far shows
  b: buffer(to, elements + spare)

args:
  dst: b
  value: 0xa7
  sizeBytes: elements
  stream: s

effect: fill(dst, value, sizeBytes)

include:
  - on-each-device
  - from-threads
  - linear-fill-cases: {count: sizeBytes}
  - bad-fill-destinations
  - fills-with-low-byte
  - stream-order: {filled_earlier: b}
  - capturable
  - captured-fill-cases:
      shapes: {to: all, elements: [1001, 1, 65539]}
      too_large: {sizeBytes: elements + spare + 1}
      empty: {elements: [0]}

cases:
  captured-anywhere:
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed and elements > 1

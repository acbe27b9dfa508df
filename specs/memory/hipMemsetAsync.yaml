api: hipMemsetAsync
summary: Sets a run of bytes to a value, in stream order.
extends: stream-work.yaml

params:
  to: [device, pinned, registered, managed]
  elements: [1000, 1, 4096, 65537]

given:
  element: 1
  pattern: 0xa7
  spare: 32
  offset: 0
  b: buffer(to, (elements + spare) * element)
  linear: b

args:
  dst: b + offset * element
  value: pattern
  sizeBytes: elements
  stream: s

effect: fill(dst, value, sizeBytes)

cases:
  unaligned:
    summary: Runtimes set the aligned middle in wide words, and the two ends apart from it.
    params:
      start: [1, 2, 7, 16]
      elements: [3, 16, 1021]
    given: {offset: start}
  up-to-last-byte:
    params: {to: all}
    given: {offset: spare}
  values:
    summary: Only the low byte counts.
    params:
      number: {zero: 0, all-ones: -1, wider-than-a-byte: 0x12345678}
    args: {value: number}
  zero-count:
    params: {elements: [0]}
  zero-count-at-null:
    params: {elements: [0]}
    args: {dst: null}
  on-another-device:
    devices: 2
    requires: [peers]
    given:
      b: on(dev[1], buffer(to, (elements + spare) * element))
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  pageable-dst:
    given:
      host: buffer(pageable, b.size)
    args: {dst: host}
    expect: hipErrorInvalidValue
  freed-dst:
    before:
      - hipFree(b)
    expect: hipErrorInvalidValue
  past-end:
    params: {to: all}
    args: {sizeBytes: elements + spare + 1}
    expect: hipErrorInvalidValue
  past-end-from-inside:
    given: {offset: spare}
    args: {sizeBytes: elements + 1}
    expect: hipErrorInvalidValue

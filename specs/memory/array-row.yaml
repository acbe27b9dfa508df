# What the driver's copies between a buffer and a one-dimensional array have in common.
# Their offsets and counts are in bytes, and `run` is in elements.
tags: [memory, array]
extends: stream-work.yaml
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [pinned, pageable]
  element: [4, 1, 16]
  run:
    to-end: {start: 13, length: 51}
    whole: {start: 0, length: 64}
    one-element: {start: 7, length: 1}

given:
  linear: buffer(memory, 65 * element)
  image: array(element, 64)
  offset: run.start * element
  bytes: run.length * element

cases:
  captured:
    params: {run: [whole, to-end]}
    bugs:
      - id: amd-captured-array-offset
        when: run.start > 0
  zero-bytes:
    params:
      run:
        empty: {start: 13, length: 0}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    bugs:
      - id: amd-empty-array-copy-divides-by-zero
        when: memory == device or memory == managed

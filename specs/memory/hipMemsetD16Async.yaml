api: hipMemsetD16Async
summary: Sets a run of 16-bit elements to a value, in stream order.
extends: hipMemsetD32Async.yaml
omit: [dst, values, zero-count-at-null, null-dst, negative.pageable-dst.args.dst, misaligned-dst]

given: {element: 2, pattern: 0xa7c9}

args:
  dest: b + offset * element

effect: fill(dest, value, count, element)

cases:
  values:
    params:
      number: {zero: 0, all-ones: 0xffff}
    args: {value: number}
  zero-count-at-null:
    params: {elements: [0]}
    args: {dest: null}

negative:
  null-dst:
    args: {dest: null}
    expect: hipErrorInvalidValue
  pageable-dst:
    args: {dest: host}
  misaligned-dst:
    args: {dest: b + 1}
    expect: hipErrorInvalidValue
    bugs: [amd-misaligned-fill-aborts]

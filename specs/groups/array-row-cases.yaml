group: array-row-cases
summary: Null arguments, an empty run and bounds for a copy between a buffer and a one-dimensional array.
# The cases use the spec's axes `memory` (the buffer's kind), `element` (the bytes in one element) and `run`
# (`start` and `length` in elements). The first `run` ends on the array's last element.
takes:
  - array             # the argument that holds the array
  - offset            # the argument that holds the offset in the array
  - pointer           # the argument that points to the buffer
  - count: ByteCount  # the argument that counts the bytes

cases:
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

negative:
  null-array:
    args: {$array: null}
    expect: hipErrorInvalidValue
  null-pointer:
    args: {$pointer: null}
    expect: hipErrorInvalidValue
  too-far-right:
    args: {$offset: (run.start + 1) * element}
    expect: hipErrorInvalidValue
  too-long:
    args: {$count: (run.length + 1) * element}
    expect: hipErrorInvalidValue

group: array-rectangle-cases
summary: Directions, empty rectangles and bounds for a copy between a pitched buffer and an array of 16 by 6 elements.
# The cases use the spec's axes `memory` (the buffer's kind), `element` (the bytes in one element) and `area`.
# The first `area` is 11 by 4 elements of 4 bytes, and ends on the array's last element.
takes:
  - array         # the argument that holds the array
  - pointer       # the argument that points to the buffer
  - pitch         # the argument that holds the buffer's pitch
  - x: wOffset    # the argument that holds the column, in bytes
  - y: hOffset    # the argument that holds the row
  - image: image  # the name of the array in `given`

cases:
  inferred-direction:
    params:
      memory: [device, pageable, pinned, managed]
      area: [whole]
    args: {kind: hipMemcpyDefault}
  one-dimensional:
    params:
      memory: all
      area:
        only-row: {x: 5, y: 0, columns: 11, rows: 1}
    given:
      $image: array(element, 16)
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}

negative:
  null-array:
    args: {$array: null}
    expect: hipErrorInvalidHandle
  null-pointer:
    args: {$pointer: null}
    expect: hipErrorInvalidValue
  pitch-below-width:
    params:
      pitch: {by-one: 43, zero: 0}
    args: {$pitch: pitch}
    expect: hipErrorInvalidPitchValue
  too-far-right:
    args: {$x: 6 * element}
    expect: hipErrorInvalidValue
  too-far-down:
    args: {$y: 3}
    expect: hipErrorInvalidValue
  too-wide:
    args: {width: 12 * element}
    expect: hipErrorInvalidValue
  too-high:
    args: {height: 5}
    expect: hipErrorInvalidValue
  no-such-kind:
    args: {kind: 5}
    expect: hipErrorInvalidMemcpyDirection

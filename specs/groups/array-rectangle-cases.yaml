group: array-rectangle-cases
summary: Directions, empty rectangles and bounds for a copy between a pitched buffer and an array of 16 by 6 elements.
# The cases use the spec's axes `memory` (the buffer's kind), `element` (the bytes in one element) and `area`.
# The first `area` is 11 by 4 elements of 4 bytes, and ends on the array's last element.
takes:
  - array                 # the argument that holds the array
  - pointer               # the argument that points to the buffer
  - pitch                 # the argument that holds the buffer's pitch
  - x: wOffset            # the argument that holds the column, in bytes
  - y: hOffset            # the argument that holds the row
  - image: image          # the name of the array in `given`
  - captured: [false]     # `[false, true]` for a function that can be captured
  - stream: s             # the name, in `given`, of the stream that the call works in
  - buffer: rows          # the name of the buffer in `given`
  - direction: direction  # the hipMemcpyKind that goes with `memory`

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
  without-compute-units:
    args: {kind: hipMemcpyDeviceToDeviceNoCU}

  every-memory: &packed
    summary: The rectangle ends with both the buffer and the array. The pointer is `skips` bytes into the buffer.
    requires:
      - amd or area.x > 0  # fewer elsewhere, to save time
    params:
      memory: every-memory
      element: [2, 1, 8]
      area:
        whole: {x: 0, y: 0, columns: 37, rows: 5, skips: 0, gap: 0, inferred: false}
        lower-rows: {x: 0, y: 2, columns: 37, rows: 5, skips: 3000, gap: 3, inferred: true}
        far-corner: {x: 5, y: 3, columns: 11, rows: 4, skips: 3000, gap: 5, inferred: false}
      captured: $captured
    where:
      - element == 2 or not captured and area.x > 0 and (memory == device or memory == pageable)
      - area.x == 0 or not captured  # the case `captured` has that
      - not captured or memory == device or memory == pinned or memory == pageable and not area.inferred
    given:
      step: (area.columns + area.gap) * element
      $buffer: buffer(memory, area.skips + area.rows * step - area.gap * element)
      $image: array(element, area.x + area.columns, area.y + area.rows)
    args:
      $pointer: $buffer + area.skips
      $pitch: step
      kind: hipMemcpyDefault if area.inferred else $direction
    steps: &maybe-captured
      - if: captured
        steps:
          - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - if: captured
        steps:
          - hipGraphLaunch(hipGraphInstantiateWithFlags(_, hipStreamEndCapture($stream, _), 0), $stream)
  sizes:
    <<: *packed
    summary: No array of AMD's is wider or higher than 16,384 elements.
    requires:
      - amd and not sim
    params:
      memory: all
      element: [16]
      area:
        highest: {x: 1, y: 1, columns: 1, rows: 16383, skips: 0, gap: 1, inferred: false}
        widest: {x: 1, y: 1, columns: 16383, rows: 2, skips: 0, gap: 1, inferred: false}
        over-1MiB: {x: 2, y: 3, columns: 257, rows: 259, skips: 16, gap: 3, inferred: false}
      captured: [false]
    where: []
  largest:
    <<: *packed
    summary: The rectangle has just over 128 MiB.
    tags: [large]
    requires:
      - amd and not sim  # it changes method at this size
    params:
      memory: [device, pageable]
      element: [16]
      area:
        over-128MiB: {x: 1, y: 1, columns: 2049, rows: 4097, skips: 0, gap: 1, inferred: false}
      captured: [false]
    where: []

  # A copy of nothing, with arguments for which a copy of something would be refused.
  empty-without-array:
    params: &empty
      area:
        no-width: {x: 5, y: 2, columns: 0, rows: 4}
        no-height: {x: 5, y: 2, columns: 11, rows: 0}
    args: {$array: null}
    effect: []
    expect: {nvidia: hipSuccess, default: hipErrorInvalidHandle}
  empty-without-pointer:
    params: *empty
    args: {$pointer: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  empty-with-zero-pitch:
    params: *empty
    args: {$pitch: 0}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  empty-and-outside:
    params: *empty
    args: {$x: 17 * element, $y: 7}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  empty-of-no-kind:
    params: *empty
    args: {kind: 5}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidMemcpyDirection}
  empty-in-each-memory:
    params: {<<: *empty, memory: all}
  host-memory-from-another-device:
    devices: 2
    params:
      memory: [pageable, pinned]
    before:
      - hipSetDevice(dev[1])
    bugs: [amd-array-freed-twice-after-far-copy]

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
  offset-past-a-counter:
    summary: Its low bits alone would fit.
    params:
      by: {x-16: [64KiB, 0], y-16: [0, 64KiB], x-32: [4GiB, 0], y-32: [0, 4GiB]}
    args:
      $x: by[0]
      $y: by[1]
    expect: hipErrorInvalidValue
  with-host-memory:
    params:
      memory: [pageable, pinned]
      fault: {null-array: 0, null-pointer: 1, short-pitch: 2, right: 3, below: 4, too-wide: 5, too-high: 6}
    args:
      $array: null if fault == 0 else $image
      $pointer: null if fault == 1 else $buffer
      $pitch: 43 if fault == 2 else $buffer.pitch
      $x: (6 if fault == 3 else 5) * element
      $y: 3 if fault == 4 else 2
      width: (12 if fault == 5 else 11) * element
      height: 5 if fault == 6 else 4
    expect: hipErrorInvalidHandle if fault == 0 else hipErrorInvalidPitchValue if fault == 2 else hipErrorInvalidValue

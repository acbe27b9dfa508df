group: rectangle-fill-cases
summary: Pitches, empty rectangles and bounds for a fill of a rectangle in a buffer of 40 by 6 elements.
# The cases vary the spec's axis `to` (the kind of memory), and set the first rectangle of its axis `area`.
takes:
  - pitch: pitch    # the argument that holds the pitch
  - element: 1      # the bytes in one element
  - columns: 37     # the width of that rectangle, which has 5 rows
  - destination: b  # the buffer that the call writes

cases:
  from-inside:
    params:
      to: all
      column: [1, 3]
    args: {dst: $destination + $destination.pitch + column * $element}
    bugs:
      - id: amd-host-fill-sets-first-row
        when: to == pinned or to == registered
  own-pitch:
    summary: The pitch need not be one that the runtime chose.
    params:
      step: {packed: $columns, odd: 41, wide: 1024}
    given:
      $destination: buffer(to, 5 * step * $element)
    args: {$pitch: step * $element}
  unpadded-last-row:
    summary: The buffer may end where the last row does.
    given:
      $destination: buffer(to, (4 * 64 + $columns) * $element)
    args: {$pitch: 64 * $element}
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}

negative:
  pitch-below-width:
    params:
      short: {by-one: $columns - 1, zero: 0}
    args: {$pitch: short * $element}
    expect: hipErrorInvalidValue
  width-above-pitch:
    args: {width: $destination.pitch / $element + 1}
    expect: hipErrorInvalidValue
  too-high:
    args: {height: 7}
    expect: hipErrorInvalidValue
  past-end-from-inside:
    args: {dst: $destination + 2 * $destination.pitch}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-fill-bounds-ignore-pitch]

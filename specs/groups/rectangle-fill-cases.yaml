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
      # That check counts elements as bytes, so it lets some fills of wider elements through.
      - id: amd-pitched-fill-ends-at-seam
        when: to == seamed and $element == 1
  own-pitch:
    summary: The pitch need not be one that the runtime chose.
    params:
      step: {packed: $columns, odd: 41, wide: 1024}
    given:
      $destination: buffer(to, 5 * step * $element)
    args: {$pitch: step * $element}
  narrower-than-allocated:
    summary: With a smaller pitch, more rows fit than the memory was allocated with.
    args: {$pitch: 8 * $element, width: 7, height: 25}
  unpadded-last-row:
    summary: The buffer may end where the last row does.
    given:
      $destination: buffer(to, (4 * 64 + $columns) * $element)
    args: {$pitch: 64 * $element}
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}
  from-another-device:
    # A fill in a default stream is done by the current device, which needs access.
    setup:
      - on(max(dev) if home == min(dev) else min(dev), hipDeviceEnablePeerAccess(home, 0))
  whole-allocation:
    summary: The rectangle starts with the allocation's first byte, and ends with its last.
    params:
      to: all
      gap: [0, 3]
    given:
      $destination: buffer(to, (4 * ($columns + gap) + $columns) * $element)
    args: {$pitch: ($columns + gap) * $element}
    bugs:
      - id: amd-host-fill-sets-first-row
        when: (to == pinned or to == registered) and gap > 0
      - id: amd-pitched-fill-ends-at-seam
        when: to == seamed and $element < 4
  repeated:
    summary: Each rectangle is lower than the one before, so that each leaves its value somewhere.
    given:
      $destination: pitched(to, 40 * $element, 24)
    steps:
      - for: {round: 20}
        steps:
          - call: {value: round + 1, height: 24 - round}
  many-rows:
    params:
      to: [device, managed]
      gap: [1, 0]
    given:
      $destination: buffer(to, 65540 * (3 + gap) * $element)
    args: {$pitch: (3 + gap) * $element, width: 3, height: 65539}
  long-rows:
    params: {to: [device, pinned]}
    given:
      $destination: buffer(to, 3 * 65540 * $element)
    args: {$pitch: 65540 * $element, width: 65539, height: 3}
    bugs:
      - id: amd-host-fill-sets-first-row
        when: to == pinned
      - id: amd-wide-2d-fill-stops-short
        when: $element > 1
  large:
    summary: Of 128 MiB, two rows in every 128 are compared.
    tags: [large]
    given:
      block: hipMalloc(_, 2050 * 64KiB)
      samples: each(i, 16, track(device, block + max(i * 128 - 1, 0) * 64KiB, 128KiB))
      $destination: track(device, block + 2048 * 64KiB, 128KiB)
    args: {dst: block, $pitch: 64KiB, width: 64KiB / $element - 1, height: 2049}
    effect:
      - each(i, 16, fill2d(samples[i], 64KiB, value, width, 2, $element))
      - fill($destination, value, width, $element)
    bugs:
      - id: amd-wide-2d-fill-stops-short
        when: $element > 1
    waive: {no-blocking: A second pass would be slow on the simulator.}
  empty-and-misused:
    summary: Nothing is written, so arguments that would be refused otherwise do no harm.
    params:
      misuse:
        no-width-at-null: {width: 0, height: 5, pitch: 64, at: 0}
        no-height-at-null: {width: 8, height: 0, pitch: 64, at: 0}
        no-width-in-pageable: {width: 0, height: 5, pitch: 64, at: 1}
        no-height-in-pageable: {width: 8, height: 0, pitch: 64, at: 1}
        no-width-or-pitch: {width: 0, height: 5, pitch: 0, at: 2}
        no-height-or-pitch: {width: 8, height: 0, pitch: 0, at: 2}
        no-width-and-too-high: {width: 0, height: 1 << 20, pitch: 64, at: 2}
        no-height-and-too-wide: {width: 1 << 20, height: 0, pitch: 64, at: 2}
        nothing-at-all: {width: 0, height: 0, pitch: 0, at: 0}
    given:
      places:
        - null
        - buffer(pageable, 4KiB)
        - $destination
    args:
      dst: places[misuse.at]
      $pitch: misuse.pitch
      width: misuse.width
      height: misuse.height
    effect: []
  far-apart:
    summary: The last row's offset needs more than 32 bits.
    tags: [huge]
    given:
      step: 1GiB + 512
      block: hipMalloc(_, 5 * step)
      rows: each(i, 5, track(device, block + i * step, 4KiB))
      $destination: rows[4]
    args: {dst: block, $pitch: step}
    effect: each(i, 5, fill(rows[i], value, width, $element))
  feeds-a-kernel:
    requires: [kernels]
    params: {to: [device]}
    given:
      squares: buffer(device, $destination.size)
    then:
      - launch(s, square, squares, $destination, $destination.size)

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
  too-large-in-the-high-bits:
    summary: Cut to 32 bits, the side would fit.
    params:
      high: {width: [1, 0], height: [0, 1]}
    args:
      width: $columns + (high[0] << 32)
      height: 5 + (high[1] << 32)
    expect: hipErrorInvalidValue

group: fill-node-cases
summary: A node that fills, in each kind of memory and at each size where a runtime changes method.
takes:
  - fill            # the argument, or the path into one, that describes the fill
  - changes: false  # whether the function changes the node `n` of `g`, and does not add one

cases:
  whole-allocation:
    params:
      place: [device, pinned, registered, managed, pooled, mapped, seamed]
      unit: [1, 2, 4]
    given:
      target: buffer(place, 251 * unit)
      area: {dst: target, width: 251, height: 1, pitch: 0}
      <<: &described
        # The node that is changed stays clear of the seam where a runtime refuses that.
        first_width: 1 if amd and place == seamed else area.width
        first_fill: {dst: area.dst, elementSize: unit, width: first_width, height: area.height, pitch: area.pitch, value: 0x11}
        n: hipGraphAddMemsetNode(_, g, null, 0, first_fill) if $changes else null
    args: &area
      $fill:
        dst: area.dst
        elementSize: unit
        width: area.width
        height: area.height
        pitch: area.pitch
        value: 0xC1D2E3F4 >> (32 - 8 * unit)
    bugs:
      - id: amd-fill-node-ends-at-seam
        when: place == seamed

  sizes:
    params:
      place: [device, pinned]
      unit: [1, 2, 4]
      elements: [1MiB + 3]
    where: place == device or unit == 1
    given: &row
      target: buffer(place, (elements + 1) * unit)
      area: {dst: target + unit, width: elements, height: 1, pitch: 0}
      <<: *described
    args: *area

  large-fill:
    tags: [large]
    # To save time, only AMD's runtime, where each function has checks of its own, changes a node to this size.
    requires:
      - not $changes or amd and not sim
    params:
      place: [device]
      unit: [1]
      elements: [128MiB + 3]
    given: *row
    args: *area

  large-rectangle:
    params:
      place: [device]
      unit: [1]
      layout:
        wide: {width: 128KiB + 3, height: 3}
        tall: {width: 3, height: 65539}
    given:
      # AMD changes a node to a rectangle only in memory that was allocated with a pitch. Packed rows take far less.
      is_pitched: $changes and amd and not sim
      target: >-
        pitched(device, layout.width, layout.height) if is_pitched else buffer(device, (layout.width + 1) * layout.height)
      area:
        dst: target
        width: layout.width
        height: layout.height
        pitch: target.pitch if is_pitched else layout.width + 1
      <<: *described
    args: *area
  pitched-memory:
    requires:
      - not $changes or amd or hipDriverGetVersion(_) >= 12060
    params:
      place: [device]
      unit: [1, 2, 4]
      layout:
        one-element: {width: 1, height: 1, slices: 1}
        one-column: {width: 1, height: 1024, slices: 1}
        long-rows: {width: 1025, height: 2, slices: 1}
        slice-of-a-box: {width: 64, height: 16, slices: 2}
    given:
      target: pitched(device, layout.width * unit, layout.height, layout.slices)
      area: {dst: target, width: layout.width, height: layout.height, pitch: target.pitch}
      <<: *described
    args: *area
    bugs:
      - id: amd-fill-node-overruns-rows
        when: unit > 1 and layout.height > 1 and layout.width % 16 != 0

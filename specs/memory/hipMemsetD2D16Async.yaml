api: hipMemsetD2D16Async
summary: Sets a rectangle of 16-bit elements to a value, in stream order. The width counts elements.
extends: hipMemsetD2D8Async.yaml

params:
  area:
    # HIP 7.2.4 is right only for several rows of up to 16 elements, so the named cases set such rows.
    inner: {columns: 13, rows: 5}
    wide: {columns: 37, rows: 5}

given: {element: 2, pattern: 0xa7c9}

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and area.rows > 1 and area.columns < 40
  - id: amd-wide-2d-fill-stops-short
    when: area.columns > 16

cases:
  own-pitch:
    params:
      step: {packed: 13}
  captured:
    bugs: [amd-captured-wide-2d-fill-sets-bytes]

negative:
  pitch-below-width:
    params:
      short: {by-one: 12}
    bugs:
      - id: amd-wide-2d-fill-pitch-check
        when: short > 0
  width-above-pitch:
    bugs: [amd-wide-2d-fill-pitch-check]

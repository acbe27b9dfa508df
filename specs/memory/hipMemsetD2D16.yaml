api: hipMemsetD2D16
summary: Sets a rectangle of 16-bit elements to a value, in the null stream. The width counts elements.
tags: [memory]

params:
  to: every-mapped-memory
  area:
    # HIP 7.2.4 is right only for several rows of up to 16 elements, so the named cases set such rows.
    inner: {columns: 13, rows: 5}
    whole: {columns: 40, rows: 6}
    one-row: {columns: 40, rows: 1}
    one-column: {columns: 1, rows: 6}
    wide: {columns: 37, rows: 5}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  b: pitched(to, 40 * 2, 6)

args:
  dst: b
  dstPitch: b.pitch
  value: 0xa7c9
  width: area.columns
  height: area.rows

effect: fill2d(dst, dstPitch, value, width, height, element_bytes = 2)

include:
  - on-each-device
  - rectangle-fill-cases: {pitch: dstPitch, element: 2, columns: 13}
  - bad-fill-destinations
  - default-stream-order: {filled_earlier: b}
  - complete-on-return: {params: {to: [pinned], area: [inner]}}
  - refused-during-capture
  - synchronous-fill-cases:
      empty:
        area:
          no-width: {columns: 0, rows: 5}
          no-height: {columns: 13, rows: 0}

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and area.rows > 1 and area.columns < 40
  - id: amd-wide-2d-fill-stops-short
    when: area.columns > 16

cases:
  values:
    params:
      number: {zero: 0, all-ones: 0xffff}
    args: {value: number}

negative:
  pitch-below-width:
    bugs:
      - id: amd-wide-2d-fill-pitch-check
        when: short > 0
  width-above-pitch:
    bugs: [amd-wide-2d-fill-pitch-check]

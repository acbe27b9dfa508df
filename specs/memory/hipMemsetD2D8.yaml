api: hipMemsetD2D8
summary: Sets a rectangle of 8-bit elements to a value, in the null stream.
tags: [memory]

params:
  to: every-mapped-memory
  area:
    inner: {columns: 37, rows: 5}
    whole: {columns: 40, rows: 6}
    one-row: {columns: 40, rows: 1}
    one-column: {columns: 1, rows: 6}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  b: pitched(to, 40, 6)

args:
  dst: b
  dstPitch: b.pitch
  value: 0xa7
  width: area.columns
  height: area.rows

effect: fill2d(dst, dstPitch, value, width, height)

include:
  - on-each-device
  - rectangle-fill-cases: {pitch: dstPitch}
  - bad-fill-destinations
  - default-stream-order: {filled_earlier: b}
  - complete-on-return: {params: {to: [pinned], area: [whole]}}
  - refused-during-capture
  - synchronous-fill-cases:
      empty:
        area:
          no-width: {columns: 0, rows: 5}
          no-height: {columns: 13, rows: 0}

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and area.rows > 1 and area.columns < 40
  - id: amd-pitched-fill-ends-at-seam
    when: to == seamed and area.rows > 1 and area.columns > 1

cases:
  values:
    params:
      number: {zero: 0, all-ones: 0xff}
    args: {value: number}

api: hipMemsetD2D8Async
summary: Sets a rectangle of 8-bit elements to a value, in stream order.
tags: [memory]

params:
  to: every-mapped-memory
  area:
    inner: {columns: 37, rows: 5}
    whole: {columns: 40, rows: 6}
    one-row: {columns: 40, rows: 1}
    one-column: {columns: 1, rows: 6}

given:
  s: hipStreamCreate(_)
  b: pitched(to, 40, 6)

args:
  dst: b
  dstPitch: b.pitch
  value: 0xa7
  width: area.columns
  height: area.rows
  stream: s

effect: fill2d(dst, dstPitch, value, width, height)

include:
  - on-each-device
  - rectangle-fill-cases: {pitch: dstPitch}
  - bad-fill-destinations
  - stream-order: {filled_earlier: b}
  - capturable
  - captured-fill-cases:
      shapes: {to: all, area: all}
      too_large: {height: 1000}
      empty:
        area:
          no-width: {columns: 0, rows: 5}
          no-height: {columns: 13, rows: 0}

bugs: &bugs
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and area.rows > 1 and area.columns < 40
  - id: amd-pitched-fill-ends-at-seam
    when: to == seamed and area.rows > 1 and area.columns > 1

cases:
  values:
    params:
      number: {zero: 0, all-ones: 0xff}
    args: {value: number}
  captured-anywhere:
    bugs: *bugs

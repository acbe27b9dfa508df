api: hipMemset2DAsync
summary: Sets a rectangle of bytes to a value, in stream order.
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
  pitch: b.pitch
  value: 0xa7
  width: area.columns
  height: area.rows
  stream: s

effect: fill2d(dst, pitch, value, width, height)

include:
  - on-each-device
  - from-threads
  - rectangle-fill-cases
  - bad-fill-destinations
  - fills-with-low-byte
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
  captured-anywhere:
    bugs: *bugs

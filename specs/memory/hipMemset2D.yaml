api: hipMemset2D
summary: Sets a rectangle of bytes to a value, in the null stream.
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
  pitch: b.pitch
  value: 0xa7
  width: area.columns
  height: area.rows

effect: fill2d(dst, pitch, value, width, height)

include:
  - on-each-device
  - from-threads
  - rectangle-fill-cases
  - bad-fill-destinations
  - fills-with-low-byte
  - default-stream-order: {filled_earlier: b}
  - complete-on-return: {params: {to: [pinned, registered], area: [whole]}}
  - refused-during-capture
  - synchronous-fill-cases:
      on_nvidia: hipSuccess
      empty:
        area:
          no-width: {columns: 0, rows: 5}
          no-height: {columns: 13, rows: 0}

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and area.rows > 1 and area.columns < 40
  - id: amd-pitched-fill-ends-at-seam
    when: to == seamed and area.rows > 1 and area.columns > 1

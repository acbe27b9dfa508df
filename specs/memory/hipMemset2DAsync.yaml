api: hipMemset2DAsync
summary: Sets a rectangle of bytes to a value, in stream order.
extends: stream-work.yaml

params:
  to: [device, pinned, registered, managed]
  area:
    inner: {columns: 37, rows: 5}
    whole: {columns: 40, rows: 6}
    one-row: {columns: 40, rows: 1}
    one-column: {columns: 1, rows: 6}

given:
  element: 1
  pattern: 0xa7
  b: pitched(to, 40 * element, 6)
  linear: b
  row_pitch: b.pitch

args:
  dst: b
  pitch: row_pitch
  value: pattern
  width: area.columns
  height: area.rows
  stream: s

effect: fill2d(dst, pitch, value, width, height)

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and area.rows > 1 and area.columns < 40

cases:
  from-inside:
    params:
      to: all
      column: [1, 3]
    args: {dst: b + b.pitch + column * element}
    bugs:
      - id: amd-host-fill-sets-first-row
        when: to == pinned or to == registered
  own-pitch:
    summary: The pitch need not be one that the runtime chose.
    params:
      step: {packed: 37, odd: 41, wide: 1024}
    given:
      row_pitch: step * element
      b: buffer(to, 5 * step * element)
  unpadded-last-row:
    summary: The buffer may end where the last row does.
    given:
      row_pitch: 64 * element
      b: buffer(to, (4 * 64 + area.columns) * element)
  values:
    summary: Only the low byte counts.
    params:
      number: {zero: 0, all-ones: -1, wider-than-a-byte: 0x12345678}
    args: {value: number}
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  pageable-dst:
    given:
      host: buffer(pageable, b.size)
    args: {dst: host}
    expect: hipErrorInvalidValue
  freed-dst:
    before:
      - hipFree(b)
    expect: hipErrorInvalidValue
  pitch-below-width:
    params:
      short: {by-one: 36, zero: 0}
    args: {pitch: short * element}
    expect: hipErrorInvalidValue
  width-above-pitch:
    args: {width: b.pitch / element + 1}
    expect: hipErrorInvalidValue
  too-high:
    args: {height: 7}
    expect: hipErrorInvalidValue
  past-end-from-inside:
    args: {dst: b + 2 * b.pitch}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-fill-bounds-ignore-pitch]

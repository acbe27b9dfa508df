api: hipMemset3DAsync
summary: Sets a box of bytes to a value, in stream order.
tags: [memory]

params:
  to: every-mapped-memory
  box:
    inner: {width: 21, height: 3, depth: 2}
    whole: {width: 24, height: 4, depth: 3}
    one-slice: {width: 24, height: 4, depth: 1}
    one-column: {width: 1, height: 4, depth: 3}
    full-rows: {width: 24, height: 2, depth: 3}

given:
  s: hipStreamCreate(_)
  b: pitched(to, 24, 4, depth = 3)

args:
  pitchedDevPtr: b
  value: 0xa7
  extent: box
  stream: s

effect: fill3d(pitchedDevPtr, value, extent)

include:
  - box-fill-cases
  - bad-fill-destinations: {dst: pitchedDevPtr.ptr}
  - fills-with-low-byte
  - stream-order: {filled_earlier: b}
  - capturable

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and box.width < 24
  - id: amd-3d-fill-ignores-slice-height
    when: to != device and box.width == 24 and box.height < 4

cases:
  captured:
    params: {box: [whole, inner]}
    bugs:
      - id: amd-captured-3d-fill-slice-step
        when: box.height < 4

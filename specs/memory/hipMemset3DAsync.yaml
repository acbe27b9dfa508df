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
  - on-each-device
  - from-threads
  - box-fill-cases
  - bad-fill-destinations: {dst: pitchedDevPtr.ptr}
  - fills-with-low-byte
  - stream-order: {filled_earlier: b}
  - capturable
  - captured-fill-cases:
      dst: pitchedDevPtr.ptr
      shapes: {to: all, box: all}
      too_large: {extent.depth: 1000}
      empty:
        box:
          no-width: {width: 0, height: 4, depth: 3}
          no-height: {width: 24, height: 0, depth: 3}
          no-depth: {width: 24, height: 4, depth: 0}

bugs:
  - &first-row
    id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and box.width < 24
  - &one-run
    id: amd-3d-fill-ignores-slice-height
    when: to != device and to != seamed and box.width == 24 and box.height < 4
  - &seam
    id: amd-pitched-fill-ends-at-seam
    when: to == seamed and box.width == 24 and box.depth > 1

cases:
  captured:
    params: {box: [whole, inner]}
    bugs:
      - id: amd-captured-3d-fill-slice-step
        when: box.height < 4
  # These set whole slices, which HIP 6.3 steps over rightly.
  captured-in-every-stream:
    args: {extent.height: 4}
  captured-with-other-work:
    args: {extent.height: 4}
  captured-anywhere:
    bugs:
      - *first-row
      - *one-run
      - *seam
      - id: amd-captured-3d-fill-slice-step
        when: box.height < 4 and (to != seamed or box.width < 24)
  captured-and-empty:
    bugs:
      - id: amd-captured-empty-fill-refused
        when: not since(6, 4)

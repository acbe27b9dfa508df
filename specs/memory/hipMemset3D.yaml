api: hipMemset3D
summary: Sets a box of bytes to a value, in the null stream.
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
  s: null  # the stream that the function works in, which cases hold up and wait for
  b: pitched(to, 24, 4, depth = 3)

args:
  pitchedDevPtr: b
  value: 0xa7
  extent: box

effect: fill3d(pitchedDevPtr, value, extent)

include:
  - on-each-device
  - from-threads
  - box-fill-cases
  - bad-fill-destinations: {dst: pitchedDevPtr.ptr}
  - fills-with-low-byte
  - default-stream-order: {filled_earlier: b}
  - complete-on-return: {params: {to: [pinned, registered], box: [whole]}}
  - refused-during-capture
  - synchronous-fill-cases:
      on_nvidia: hipSuccess
      empty:
        box:
          no-width: {width: 0, height: 4, depth: 3}
          no-height: {width: 24, height: 0, depth: 3}
          no-depth: {width: 24, height: 4, depth: 0}

bugs:
  - id: amd-host-fill-sets-first-row
    when: (to == pinned or to == registered) and box.width < 24
  - id: amd-3d-fill-ignores-slice-height
    when: to != device and to != seamed and box.width == 24 and box.height < 4
  - id: amd-pitched-fill-ends-at-seam
    when: to == seamed and box.width == 24 and box.depth > 1

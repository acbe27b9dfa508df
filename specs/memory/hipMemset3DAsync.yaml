api: hipMemset3DAsync
summary: Sets a box of bytes to a value, in stream order.
extends: stream-work.yaml

params:
  to: [device, pinned, registered, managed]
  box:
    inner: {width: 21, height: 3, depth: 2}
    whole: {width: 24, height: 4, depth: 3}
    one-slice: {width: 24, height: 4, depth: 1}
    one-column: {width: 1, height: 4, depth: 3}
    full-rows: {width: 24, height: 2, depth: 3}

given:
  b: pitched(to, 24, 4, 3)
  linear: b

args:
  pitchedDevPtr: b
  value: 0xa7
  extent: box
  stream: s

effect: fill3d(pitchedDevPtr, value, extent)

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
  from-inside:
    params: {to: all}
    args:
      pitchedDevPtr.ptr: b + 5 * b.pitch + 3
    bugs:
      - id: amd-host-fill-sets-first-row
        when: to == pinned or to == registered
  values:
    summary: Only the low byte counts.
    params:
      number: {zero: 0, all-ones: -1, wider-than-a-byte: 0x12345678}
    args: {value: number}
  xsize-above-pitch:
    summary: CUDA does not read the buffer's logical width.
    args: {pitchedDevPtr.xsize: b.pitch + 1}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  empty:
    params:
      box:
        no-width: {width: 0, height: 4, depth: 3}
        no-height: {width: 24, height: 0, depth: 3}
        no-depth: {width: 24, height: 4, depth: 0}

negative:
  null-dst:
    args: {pitchedDevPtr.ptr: null}
    expect: hipErrorInvalidValue
  pageable-dst:
    given:
      host: buffer(pageable, b.size)
    args: {pitchedDevPtr.ptr: host}
    expect: hipErrorInvalidValue
  freed-dst:
    before:
      - hipFree(b)
    expect: hipErrorInvalidValue
  pitch-below-width:
    params: {pitch: [20, 0]}
    args: {pitchedDevPtr.pitch: pitch}
    expect: hipErrorInvalidValue
  too-wide:
    args: {extent.width: b.pitch + 1}
    expect: hipErrorInvalidValue
    bugs: [amd-3d-fill-bounds-count-bytes]
  too-high:
    args: {extent.height: 5}
    expect: hipErrorInvalidValue
    bugs: [amd-3d-fill-bounds-count-bytes]
  slices-below-height:
    args: {pitchedDevPtr.ysize: 2}
    expect: hipErrorInvalidValue
    bugs: [amd-3d-fill-bounds-count-bytes]
  too-deep:
    args: {extent.depth: 4}
    expect: hipErrorInvalidValue
    after:
      # CUDA sets one slice at a time, and stops at the first that does not fit.
      - effect: fill3d(b, value, [box.width, box.height, 3 if nvidia else 0])
    bugs: [amd-3d-fill-bounds-count-bytes]

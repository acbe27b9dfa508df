group: box-fill-cases
summary: Empty boxes, pitches and bounds for a fill of a box in a buffer of 24 by 4 by 3 bytes.
# The cases vary the spec's axes `to` (the kind of memory) and `box` (the extent).
takes:
  - destination: b  # the buffer that the call writes

cases:
  from-inside:
    params: {to: all}
    args:
      pitchedDevPtr.ptr: $destination + 5 * $destination.pitch + 3
    bugs:
      - id: amd-host-fill-sets-first-row
        when: to == pinned or to == registered
  xsize-above-pitch:
    summary: CUDA does not read the buffer's logical width.
    args: {pitchedDevPtr.xsize: $destination.pitch + 1}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  empty:
    params:
      box:
        no-width: {width: 0, height: 4, depth: 3}
        no-height: {width: 24, height: 0, depth: 3}
        no-depth: {width: 24, height: 4, depth: 0}

negative:
  pitch-below-width:
    params: {pitch: [20, 0]}
    args: {pitchedDevPtr.pitch: pitch}
    expect: hipErrorInvalidValue
  too-wide:
    args: {extent.width: $destination.pitch + 1}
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
      - effect: fill3d(pitchedDevPtr, value, [box.width, box.height, 3 if nvidia else 0])
    bugs: [amd-3d-fill-bounds-count-bytes]

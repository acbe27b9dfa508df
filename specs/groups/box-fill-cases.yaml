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
      - id: amd-pitched-fill-ends-at-seam
        when: to == seamed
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
  from-another-device:
    # A fill in a default stream is done by the current device, which needs access.
    setup:
      - on(max(dev) if home == min(dev) else min(dev), hipDeviceEnablePeerAccess(home, 0))
  whole-allocation:
    summary: The box starts with the allocation's first byte, and ends with its last.
    params:
      to: all
      gap: [0, 3]
    given:
      $destination: buffer(to, 5 * (21 + gap) + 21)
      layout: {ptr: $destination, pitch: 21 + gap, xsize: 21, ysize: 3}
    args: {pitchedDevPtr: layout}
    effect: &as-rows fill2d(layout.ptr, layout.pitch, value, extent.width, extent.height * extent.depth)
    bugs:
      - id: amd-host-fill-sets-first-row
        when: (to == pinned or to == registered) and gap > 0
      - id: amd-pitched-fill-ends-at-seam
        when: to == seamed
  repeated:
    summary: Each box is shallower than the one before, so that each leaves its value somewhere.
    given:
      $destination: pitched(to, 24, 4, depth = 24)
    steps:
      - for: {round: 20}
        steps:
          - call: {value: round + 1, extent.depth: 24 - round}
  long-sides:
    params:
      box:
        long-rows: {width: 65539, height: 2, depth: 2}
        many-rows: {width: 3, height: 65539, depth: 2}
    given: &tight
      $destination: buffer(to, (box.width + 1) * box.height * box.depth + 8)
      layout: {ptr: $destination, pitch: box.width + 1, xsize: box.width, ysize: box.height}
    args: {pitchedDevPtr: layout}
    effect: *as-rows
  many-slices:
    params:
      box:
        65539: {width: 3, height: 2, depth: 65539}
    given: *tight
    args: {pitchedDevPtr: layout}
    effect: *as-rows
    waive: {no-blocking: "A runtime may queue a kernel for each slice, and so fill the stream's queue."}
  too-high-keeps-to-its-columns:
    summary: A runtime that wrongly takes a box higher than a slice still writes no byte beside its rows.
    args: {extent.height: 5}
    expect: [hipErrorInvalidValue, hipSuccess]
    effect: each(row, 12, unspecified($destination + row * $destination.pitch, extent.width))
  large:
    summary: Of 128 MiB, the first and the last two rows of each slice are compared. The very last is not to be set.
    tags: [large]
    given:
      slice: 684 * 64KiB
      block: hipMalloc(_, 3 * slice)
      tops: each(i, 3, track(device, block + i * slice, 128KiB))
      bottoms: each(i, 3, track(device, block + (i + 1) * slice - 128KiB, 128KiB))
      $destination: bottoms[2]
    args:
      pitchedDevPtr: {ptr: block, pitch: 64KiB, xsize: 64KiB - 1, ysize: 684}
      extent: {width: 64KiB - 1, height: 683, depth: 3}
    effect:
      - each(i, 3, fill2d(tops[i], 64KiB, value, extent.width, 2))
      - each(i, 3, fill(bottoms[i], value, extent.width))
    waive: {no-blocking: A second pass would be slow on the simulator.}
  empty-and-misused:
    summary: Nothing is written, so arguments that would be refused otherwise do no harm.
    params:
      box:
        no-width: {width: 0, height: 1 << 20, depth: 1 << 20}
        no-height: {width: 1 << 20, height: 0, depth: 1 << 20}
        no-depth: {width: 1 << 20, height: 1 << 20, depth: 0}
      place: {nowhere: 0, pageable: 1, device: 2, no-pitch: 3}
    given:
      places:
        - null
        - buffer(pageable, 4KiB)
        - $destination
        - $destination
    args:
      pitchedDevPtr.ptr: places[place]
      pitchedDevPtr.pitch: 0 if place == 3 else $destination.pitch
    effect: []
  far-apart:
    summary: The last slice's offset needs more than 32 bits.
    tags: [huge]
    given:
      step: 2GiB + 4KiB
      block: hipMalloc(_, 3 * step)
      slices: each(i, 3, track(device, block + i * step, 16KiB))
      $destination: slices[2]
    args:
      pitchedDevPtr: {ptr: block, pitch: 4KiB, xsize: 24, ysize: step / 4KiB}
      extent.depth: 3
    effect: each(i, 3, fill2d(slices[i], 4KiB, value, extent.width, extent.height))
  feeds-a-kernel:
    requires: [kernels]
    params: {to: [device]}
    given:
      squares: buffer(device, $destination.size)
    then:
      - launch(s, square, squares, $destination, $destination.size)

negative:
  pitch-below-width:
    params: {pitch: [20, 0]}
    args: {pitchedDevPtr.pitch: pitch}
    expect: hipErrorInvalidValue
  too-wide:
    args: {extent.width: $destination.pitch + 1}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-fill-bounds-ignore-pitch]
  too-high:
    args: {extent.height: 5}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-fill-bounds-ignore-pitch]
  slices-below-height:
    args: {pitchedDevPtr.ysize: 2}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-fill-bounds-ignore-pitch]
  too-deep:
    args: {extent.depth: 4}
    expect: hipErrorInvalidValue
    after:
      # See the difference `fill-too-deep`.
      - effect: fill3d(pitchedDevPtr, value, [box.width, box.height, 3 if nvidia else 0])
    bugs: [amd-2d-fill-bounds-ignore-pitch]
  largest-numbers:
    params:
      side: {width: 0, height: 1, depth: 2}
    requires: [amd]
    args:
      extent.width: SIZE_MAX if side == 0 else box.width
      extent.height: SIZE_MAX if side == 1 else box.height
      extent.depth: SIZE_MAX if side == 2 else box.depth
    expect: hipErrorInvalidValue

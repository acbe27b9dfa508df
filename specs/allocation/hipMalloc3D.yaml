api: hipMalloc3D
summary: Allocates a box of padded rows on the current device.
tags: [allocation]

params:
  columns: [100, 1, 512, 513]
  rows: [5, 1]
  slices: [3, 1]

args:
  pitchedDevPtr: _
  extent: {width: columns, height: rows, depth: slices}

then:
  - let:
      box: pitchedDevPtr
  - check:
      - box.xsize == columns
      - box.ysize == rows
      - box.pitch >= columns
      - box.pitch % attribute(hipDeviceAttributeTexturePitchAlignment) == 0
      - hipMemGetAddressRange(_, _, box.ptr).psize == box.pitch * rows * slices
      - hipPointerGetAttributes(_, box.ptr).device == hipGetDevice(_)
  - track(device, box.ptr, box.pitch * rows * slices)

include:
  - on-each-device
  - from-threads
  - allocates-again: {pointer: pitchedDevPtr.ptr, bytes: pitchedDevPtr.pitch * rows * slices}
  - allocates-any-size:
      sizes: {columns: [3], rows: [2, 65537], slices: [2, 65537]}
      large: {columns: [1MiB + 1], rows: [13], slices: [10]}
      pointer: pitchedDevPtr.ptr
      bytes: pitchedDevPtr.pitch * rows * slices
  - unsafe-during-capture
omit: [from-another-device]

cases:
  empty:
    params:
      box_size:
        no-width: {width: 0, height: 5, depth: 3}
        no-height: {width: 100, height: 0, depth: 3}
        no-depth: {width: 100, height: 5, depth: 0}
    args: {extent: box_size}
    then:
      - check: pitchedDevPtr.ptr == null
  second-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  sizes:
    where: rows != slices
  empty-and-too-large:
    summary: No size is too large beside a side of zero.
    params:
      box_size:
        no-width: {width: 0, height: 1 << 42, depth: 1 << 42}
        no-height: {width: 1 << 50, height: 0, depth: 1 << 42}
        no-depth: {width: 1 << 50, height: 1 << 42, depth: 0}
    args: {extent: box_size}
    then:
      - check: pitchedDevPtr.ptr == null

negative:
  null-pitched-pointer:
    args: {pitchedDevPtr: null}
    expect: hipErrorInvalidValue
  too-wide:
    args: {extent.width: 1 << 50}
    expect: hipErrorOutOfMemory
  too-tall:
    args: {extent.height: 1 << 42}
    expect: hipErrorOutOfMemory
  too-deep:
    args: {extent.depth: 1 << 42}
    expect: hipErrorOutOfMemory
  size-overflows:
    summary: The pitch times the height and depth does not fit in 64 bits.
    args: {extent.depth: (1 << 60) + 1}
    expect: hipErrorOutOfMemory
    bugs: [amd-pitched-size-wraps, nvidia-pitched-size-wraps]
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
  empty-with-null-pitched-pointer:
    args: {pitchedDevPtr: null, extent.depth: 0}
    expect: hipErrorInvalidValue
  pitch-overflows:
    args: {extent.width: SIZE_MAX}
    expect: hipErrorInvalidValue
  largest-numbers:
    params:
      sides:
        height: {width: 1, height: SIZE_MAX, depth: 1}
        depth: {width: 1, height: 1, depth: SIZE_MAX}
    args: {extent: sides}
    expect: hipErrorOutOfMemory

api: hipMemAllocPitch
summary: Allocates padded rows on the current device, for elements of a given size.
tags: [allocation]

params:
  columns: [112, 16, 512, 528]
  rows: [7]
  element: [4, 8, 16]

args:
  pitch: _
  height: rows
  dptr: _
  widthInBytes: columns
  elementSizeBytes: element

then:
  - check:
      - pitch >= columns
      - pitch % attribute(hipDeviceAttributeTexturePitchAlignment) == 0
      - hipMemGetAddressRange(_, _, dptr).psize == pitch * rows
      - hipPointerGetAttributes(_, dptr).device == hipGetDevice(_)
  - track(device, dptr, pitch * rows)

include:
  - on-each-device
  - from-threads
  - allocates-pitched-memory
  - allocates-again: {pointer: dptr, bytes: pitch * rows}
  - allocates-any-size:
      sizes: {columns: [16, 528], rows: [1025, 65537]}
      large: {columns: [1MiB + 16], rows: [129]}
      pointer: dptr
      bytes: pitch * rows
  - unsafe-during-capture
omit: [from-another-device]

negative:
  too-wide:
    expect: hipErrorOutOfMemory
    args: {widthInBytes: 1 << 50}
  pitch-overflows:
    expect: hipErrorInvalidValue
    args: {widthInBytes: SIZE_MAX}
  null-dptr:
    args: {dptr: null}
    expect: hipErrorInvalidValue
  zero-width:
    args: {widthInBytes: 0}
    expect: hipErrorInvalidValue
  zero-height:
    args: {height: 0}
    expect: hipErrorInvalidValue
  wrong-element-size:
    params: {wrong: [0, 2, 12, 32]}
    args: {elementSizeBytes: wrong}
    expect: hipErrorInvalidValue
  size-overflows:
    summary: The pitch times the height does not fit in 64 bits.
    args: {height: (1 << 60) + 1}
    expect: hipErrorOutOfMemory
    bugs: [amd-pitched-size-wraps, nvidia-pitched-size-wraps]

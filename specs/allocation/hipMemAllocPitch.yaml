api: hipMemAllocPitch
summary: Allocates padded rows on the current device, for elements of a given size.
include: [allocates-pitched-memory]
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

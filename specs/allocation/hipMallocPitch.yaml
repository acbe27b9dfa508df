api: hipMallocPitch
summary: Allocates rows on the current device, padded so that each is aligned.
include: [allocates-pitched-memory]
tags: [allocation]

params:
  columns: [100, 1, 255, 256, 257, 512, 513]
  rows: [7, 1]

args:
  ptr: _
  pitch: _
  width: columns
  height: rows

then:
  - check:
      - pitch >= columns
      - pitch % attribute(hipDeviceAttributeTexturePitchAlignment) == 0
      - ptr % 256 == 0
      - hipMemGetAddressRange(_, _, ptr).psize == pitch * rows
      - hipPointerGetAttributes(_, ptr).device == hipGetDevice(_)
  - track(device, ptr, pitch * rows)

cases:
  zero-width:
    args: {width: 0}
    then:
      - check: ptr == null
  zero-height:
    args: {height: 0}
    then:
      - check: ptr == null

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  too-wide:
    args: {width: 1 << 50}
    expect: hipErrorOutOfMemory
  pitch-overflows:
    args: {width: SIZE_MAX}
    expect: hipErrorInvalidValue
  size-overflows:
    summary: The pitch times the height does not fit in 64 bits.
    args: {height: (1 << 60) + 1}
    expect: hipErrorOutOfMemory
    bugs: [amd-pitched-size-wraps, nvidia-pitched-size-wraps]

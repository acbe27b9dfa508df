api: hipMallocPitch
summary: Allocates rows on the current device, padded so that each is aligned.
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

include:
  - on-each-device
  - from-threads
  - allocates-pitched-memory
  - allocates-again: {pointer: ptr, bytes: pitch * rows}
  - allocates-any-size:
      sizes: {columns: [16, 528], rows: [1025, 65537]}
      large: {columns: [1MiB + 16], rows: [129]}
      pointer: ptr
      bytes: pitch * rows
  - unsafe-during-capture
omit: [from-another-device]

cases:
  zero-width:
    args: {width: 0}
    then:
      - check: ptr == null
  zero-height:
    args: {height: 0}
    then:
      - check: ptr == null
  empty-and-too-large:
    summary: No size is too large beside a side of zero.
    params:
      area:
        no-width: {width: 0, height: 1 << 42}
        no-height: {width: 1 << 50, height: 0}
    args: {width: area.width, height: area.height}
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
  empty-with-null-ptr:
    params: &empty
      area:
        no-width: {width: 0, height: 7}
        no-height: {width: 100, height: 0}
    args: {ptr: null, width: area.width, height: area.height}
    expect: hipErrorInvalidValue
  empty-with-null-pitch:
    params: *empty
    args: {pitch: null, width: area.width, height: area.height}
    expect: hipErrorInvalidValue

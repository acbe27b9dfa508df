api: hipMalloc
summary: Allocates memory on the current device.
include: [allocates-device-memory]
tags: [allocation]

params:
  bytes: [4KiB, 1, 255, 256, 257, 4KiB + 1, 2MiB, 2MiB + 1]

args:
  ptr: _
  size: bytes

then:
  - track(device, ptr, bytes)
  - check: ptr % 256 == 0
  - let:
      found: hipPointerGetAttributes(_, ptr)
      range: hipMemGetAddressRange(_, _, ptr + bytes - 1)
  - check:
      - found.type == hipMemoryTypeDevice
      - found.device == hipGetDevice(_)
      - range.pbase == ptr
      - range.psize == bytes

cases:
  zero-size:
    args: {size: 0}
    then:
      - check: ptr == null

negative:
  too-large:
    params:
      huge: {pebibyte: 1 << 50, SIZE_MAX: SIZE_MAX}
    args: {size: huge}
    expect: hipErrorOutOfMemory
  during-capture:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, mode)
    expect: hipErrorStreamCaptureUnsupported

api: hipMalloc
summary: Allocates memory on the current device.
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

include:
  - on-each-device
  - from-threads
  - allocates-device-memory
  - allocates-again
  - runs-out-of-memory
  - allocates-any-size:
      sizes: {bytes: [64KiB + 1, 1MiB + 1, 4MiB - 1, 4MiB + 1, 32MiB + 3]}
  - unsafe-during-capture
omit: [from-another-device]

cases:
  zero-size:
    args: {size: 0}
    then:
      - check: ptr == null
  activates-its-device:
    devices: 2
    isolate: true
    before:
      - hipSetDevice(dev[1])
    then:
      - check: hipDevicePrimaryCtxGetState(dev[1], _, _).active == 1
  huge:
    summary: The size needs more than 32 bits. With little memory to spare the call is not made, and the case is skipped.
    tags: [huge]
    params: {bytes: [4GiB + 3]}
    steps:
      - if: hipMemGetInfo(_, _).free > 9GiB
        steps: [call]
    then:
      - check: hipMemGetAddressRange(_, _, ptr + size - 1).psize == size
      - track(device, ptr, 4KiB)
      - track(device, ptr + size - 4KiB, 4KiB)

negative:
  too-large:
    params:
      huge: {pebibyte: 1 << 50, SIZE_MAX: SIZE_MAX, small-in-32-bits: (1 << 50) + 4KiB}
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
  zero-size-with-null-ptr:
    args: {size: 0, ptr: null}
    expect: hipErrorInvalidValue
  zero-size-during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {size: 0}
    expect: {nvidia: hipSuccess, default: hipErrorStreamCaptureUnsupported}
    then: []

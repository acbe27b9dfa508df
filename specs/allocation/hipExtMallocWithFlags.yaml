api: hipExtMallocWithFlags
summary: Allocates memory on the current device, with a choice of coherence and caching.
tags: [allocation]

params:
  bytes: [4KiB, 1, 4KiB + 1]
  choice: [hipDeviceMallocDefault, hipDeviceMallocFinegrained, hipDeviceMallocUncached, hipDeviceMallocContiguous]

args:
  ptr: _
  sizeBytes: bytes
  flags: choice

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
  - allocates-device-memory
  - allocates-again
  - runs-out-of-memory: {size: sizeBytes}
  - allocates-any-size:
      sizes: {bytes: [1MiB + 1, 4MiB + 1, 32MiB + 3], choice: all}
omit: [from-another-device]

cases:
  coherence:
    params: {choice: [hipDeviceMallocDefault, hipDeviceMallocFinegrained]}
    then:
      - let:
          mode: hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeCoherencyMode, ptr, bytes)
      - check: mode == hipMemRangeCoherencyModeCoarseGrain if choice == hipDeviceMallocDefault else
               mode == hipMemRangeCoherencyModeFineGrain
  zero-size:
    then:
      - check: ptr == null
    args: {sizeBytes: 0}
  zero-size-with-flags:
    params: {choice: [hipDeviceMallocFinegrained, hipDeviceMallocUncached, hipDeviceMallocContiguous]}
    args: {sizeBytes: 0}
    then:
      - check: ptr == null
  keeps-flags:
    params: {choice: all}
    then:
      - check: hipPointerGetAttributes(_, ptr).allocationFlags == choice
  signal:
    summary: A signal is eight bytes that the host can reach.
    args: {sizeBytes: 8, flags: hipMallocSignalMemory}
    then:
      - track(pinned, ptr, 8)
      - check: hipPointerGetAttributes(_, ptr).allocationFlags == hipMallocSignalMemory

negative:
  too-large:
    params:
      huge: {pebibyte: 1 << 50, SIZE_MAX: SIZE_MAX, small-in-32-bits: (1 << 50) + 4KiB}
    expect: hipErrorOutOfMemory
    args: {sizeBytes: huge}
  unknown-flags:
    params: {unknown: [5, UINT_MAX]}
    args: {flags: unknown}
    expect: hipErrorInvalidValue
  signal-of-wrong-size:
    params: {wrong: [7, 9, 0]}
    args: {sizeBytes: wrong, flags: hipMallocSignalMemory}
    expect: hipErrorInvalidValue
  zero-size-with-null-ptr:
    args: {sizeBytes: 0, ptr: null}
    expect: hipErrorInvalidValue
  zero-size-with-unknown-flags:
    args: {sizeBytes: 0, flags: 5}
    expect: hipErrorInvalidValue

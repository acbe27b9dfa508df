api: hipHostRegister
summary: Pins a range of the caller's memory, and maps it for the device.
tags: [allocation]

params:
  choice:
    default: hipHostRegisterDefault
    portable: hipHostRegisterPortable
    mapped: hipHostRegisterMapped
    portable-and-mapped: hipHostRegisterPortable | hipHostRegisterMapped
  part:
    pages: {offset: 4KiB, bytes: 8KiB}
    one-byte: {offset: 4KiB, bytes: 1}
    within-a-page: {offset: 4KiB + 100, bytes: 200}
    across-pages: {offset: 8KiB - 3, bytes: 7}

given:
  a: buffer(pageable, 32KiB)
  source: buffer(device, part.bytes)

args:
  hostPtr: a + part.offset
  sizeBytes: part.bytes
  flags: choice

then:
  - check:
      - hipPointerGetAttributes(_, hostPtr).type == hipMemoryTypeHost
      - hipPointerGetAttributes(_, hostPtr + part.bytes - 1).hostPointer == hostPtr + part.bytes - 1
      - hipMemGetAddressRange(_, _, hipHostGetDevicePointer(_, hostPtr, 0)).psize == part.bytes
  - do: hipMemcpy(hipHostGetDevicePointer(_, hostPtr, 0), source, part.bytes, hipMemcpyDefault)
    effect: copy(hostPtr, source, part.bytes)

cases:
  keeps-flags:
    requires: [amd]
    params: {choice: all}
    then:
      - check: hipPointerGetAttributes(_, hostPtr).allocationFlags == choice
  next-to-another:
    before:
      - hipHostRegister(a, 4KiB, 0)
      - hipHostRegister(a + 12KiB, 4KiB, 0)
  again-after-unregistering:
    before:
      - hipHostRegister(a, 32KiB, 0)
      - hipHostUnregister(a)
  seen-by-second-device:
    devices: 2
    params: {choice: [portable]}
    steps:
      - call
      - hipSetDevice(dev[1])
    given:
      source: on(dev[1], buffer(device, part.bytes))

negative:
  null-ptr:
    args: {hostPtr: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {sizeBytes: 0}
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {flags: 0x100}
    expect: hipErrorInvalidValue
  already-registered:
    params:
      earlier:
        same-range: {offset: 4KiB, bytes: 8KiB}
        overlapping: {offset: 8KiB, bytes: 8KiB}
        enclosing: {offset: 0, bytes: 32KiB}
    before:
      - hipHostRegister(a + earlier.offset, earlier.bytes, 0)
    expect: hipErrorHostMemoryAlreadyRegistered
    bugs: [amd-host-register-twice]
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported

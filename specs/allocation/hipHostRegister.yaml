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
      - hipPointerGetAttributes(_, hostPtr).device == home
      - hipPointerGetAttributes(_, hostPtr + part.bytes - 1).hostPointer == hostPtr + part.bytes - 1
      - hipMemGetAddressRange(_, _, hipHostGetDevicePointer(_, hostPtr, 0)).psize == part.bytes
  - do: hipMemcpy(hipHostGetDevicePointer(_, hostPtr, 0), source, part.bytes, hipMemcpyDefault)
    effect: copy(hostPtr, source, part.bytes)

include:
  - on-each-device
  - from-threads
  - unsafe-during-capture
omit: [from-another-device]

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
  sizes:
    summary: Only the end of a long range is written.
    params:
      part:
        1MiB: {offset: 100, bytes: 1MiB + 1}
        4MiB: {offset: 4KiB, bytes: 4MiB + 1}
    given: &long
      a: buffer(pageable, part.offset + part.bytes + 7)
      source: buffer(device, 5000)
    then: &end
      - let:
          tail: hostPtr + part.bytes - source.size
      - check: hipMemGetAddressRange(_, _, hipHostGetDevicePointer(_, tail, 0)).psize == part.bytes
      - do: hipMemcpy(hipHostGetDevicePointer(_, tail, 0), source, source.size, hipMemcpyDefault)
        effect: copy(tail, source, source.size)
  large:
    tags: [large]
    params:
      part:
        128MiB: {offset: 100, bytes: 128MiB + 3}
    given: *long
    then: *end
  read-only:
    skip_on: hipErrorNotSupported
    args: {flags: hipHostRegisterReadOnly}
    then:
      - check: nvidia or hipPointerGetAttributes(_, hostPtr).allocationFlags == flags
      - do: hipMemcpy(source, hostPtr, part.bytes, hipMemcpyHostToDevice)
        effect: copy(source, hostPtr, part.bytes)
  many:
    given:
      a: buffer(pageable, 20 * 8KiB)
    steps:
      - for: {i: 20}
        steps:
          - call: {hostPtr: a + i * 8KiB, sizeBytes: 4KiB + i}
      - for: {i: 20}
        steps:
          - check: hipMemGetAddressRange(_, _, hipHostGetDevicePointer(_, a + i * 8KiB, 0)).psize == 4KiB + i
    then: []
  registered-and-unregistered:
    steps:
      - for: {round: 20}
        steps:
          - call
          - do: hipMemset(hipHostGetDevicePointer(_, hostPtr, 0), round, part.bytes)
            effect: fill(hostPtr, round, part.bytes)
          - hipHostUnregister(hostPtr)
          - verify(a)
    then: []
  second-thread:
    steps:
      - thread: [call]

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
  first-unknown-flag:
    args: {flags: 0x10}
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
  zero-size-at-null:
    args: {hostPtr: null, sizeBytes: 0}
    expect: hipErrorInvalidValue
  largest-size:
    args: {sizeBytes: SIZE_MAX}
    expect: hipErrorInvalidValue

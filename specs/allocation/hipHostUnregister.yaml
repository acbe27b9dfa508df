api: hipHostUnregister
summary: Makes a registered range pageable again, and leaves its contents alone.
tags: [allocation]

params:
  offset: [0, 100]
  bytes: [8KiB, 1]

given:
  a: buffer(pageable, 32KiB)

setup:
  - hipHostRegister(a + offset, bytes, 0)
  - hipHostRegister(a + 16KiB, 4KiB, 0)

args:
  hostPtr: a + offset

then:
  - do: hipHostGetDevicePointer(_, hostPtr, 0)
    expect: hipErrorInvalidValue
  - check: hipPointerGetAttributes(_, a + 16KiB).type == hipMemoryTypeHost

include:
  - on-each-device
  - unsafe-during-capture

cases:
  waits-for-copies:
    waive: {races: That the call waits is under test.}
    given:
      s: hipStreamCreate(_)
      source: buffer(device, bytes)
    steps:
      - delay(s, 5)
      - do: hipMemcpyAsync(a, source, bytes, hipMemcpyDeviceToHost, s)
        effect: copy(a, source, bytes)
      - call
      - verify(a)
  other-device-current:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  waits-for-its-device:
    summary: It is the device that registered the range that is waited for, and not the current one.
    waive: {races: That the call waits is under test.}
    devices: 2
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      source: buffer(device, bytes)
    steps:
      - delay(s, 2)
      - do: hipMemcpyAsync(a, source, bytes, hipMemcpyDeviceToHost, s)
        effect: copy(a, source, bytes)
      - hipSetDevice(dev[1])
      - call
      - verify(a)
  long-range:
    given:
      long: buffer(pageable, 4MiB + 1)
    setup:
      - hipHostRegister(long, long.size, 0)
      - hipHostRegister(a + 16KiB, 4KiB, 0)
    args: {hostPtr: long}
  registered-and-unregistered:
    steps:
      - for: {round: 20}
        steps:
          - call
          - do: hipHostGetDevicePointer(_, hostPtr, 0)
            expect: hipErrorInvalidValue
          - hipHostRegister(a, bytes + round, 0)
    then: []
  forgotten-by-every-device:
    devices: 2
    after:
      - do: on(dev[1], hipHostGetDevicePointer(_, hostPtr, 0))
        expect: hipErrorInvalidValue
  second-thread:
    steps:
      - thread: [call]

negative:
  null-ptr:
    args: {hostPtr: null}
    expect: hipErrorInvalidValue
  never-registered:
    args: {hostPtr: a + 24KiB}
    expect: hipErrorHostMemoryNotRegistered
  twice:
    before:
      - hipHostUnregister(a)
    expect: hipErrorHostMemoryNotRegistered
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
  inside-the-range:
    args: {hostPtr: a + 4KiB}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorHostMemoryNotRegistered}
    bugs: [amd-host-unregister-inner-address]

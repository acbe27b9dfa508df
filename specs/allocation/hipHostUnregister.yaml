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

cases:
  waits-for-copies:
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

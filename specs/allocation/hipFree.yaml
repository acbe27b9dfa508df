api: hipFree
summary: Waits for the device, then frees device or managed memory.
tags: [allocation]

params:
  memory: [device, managed]
  bytes: [4KiB, 1, 64KiB + 1]

given:
  a: buffer(memory, bytes)
  neighbour: buffer(memory, bytes)

args:
  ptr: a

then:
  - do: hipMemGetAddressRange(_, _, ptr)
    expect: hipErrorNotFound

cases:
  null-ptr:
    args: {ptr: null}
    then: []
  waits-for-streams:
    summary: Work in any stream of the device has ended when the call returns.
    params:
      stream_flags: [hipStreamDefault, hipStreamNonBlocking]
    given:
      s: hipStreamCreateWithFlags(_, stream_flags)
      witness: buffer(pinned, 64)
    steps:
      - delay(s, 5)
      - launch(s, host_fill, witness, 7, 16)
      - call
      - verify(witness)
  second-thread:
    steps:
      - thread: [call]
  other-device-current:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  during-relaxed-capture:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)

negative:
  twice:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
  inside-allocation:
    args: {ptr: a + 256}
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-inner-address]
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {ptr: other}
    expect: hipErrorInvalidValue
  wrong-side:
    summary: Host and device memory each have their own function to free them.
    given:
      other: buffer(pinned, 64)
    args: {ptr: other}
    expect: {nvidia: hipErrorInvalidValue, default: [hipErrorInvalidValue, hipErrorInvalidDevicePointer]}
    bugs: [amd-free-takes-other-side]
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported

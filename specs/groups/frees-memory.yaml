group: frees-memory
summary: What holds for a function that frees the buffer `a`, which it takes as `ptr`.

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
  inside-allocation:
    args: {ptr: a + 256}
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-inner-address]
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {ptr: other}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported

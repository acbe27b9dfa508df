group: allocates-device-memory
summary: What holds for an allocation of `bytes` on the device, which the function returns in `ptr`.

cases:
  many:
    summary: Live allocations never overlap.
    params: {bytes: [1, 256, 4097]}
    steps:
      - for: {i: 12}
        steps:
          - call
          - track(device, ptr, bytes)
    then: []
  second-thread:
    steps:
      - thread: [call]
  second-device:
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
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue

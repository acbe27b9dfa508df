group: allocates-pinned-memory
summary: What holds for an allocation of pinned memory, which the function returns in `ptr`.

cases:
  zero-size:
    args: {size: 0}
    then:
      - check: ptr == null
  many:
    summary: Live allocations never overlap.
    params: {bytes: [1, 4097]}
    steps:
      - for: {i: 8}
        steps:
          - call
          - track(pinned, ptr, bytes)
    then: []
  during-relaxed-capture:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)
  second-thread:
    steps:
      - thread: [call]
  used-by-another-device:
    summary: Every device reaches pinned memory, whichever was current when it was allocated.
    devices: 2
    then:
      - let:
          made: track(pinned, ptr, bytes)
      - hipSetDevice(dev[1])
      - do: hipMemsetAsync(made, 7, bytes, hipStreamCreate(_))
        effect: fill(made, 7, bytes)

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  too-large:
    args: {size: SIZE_MAX}
    expect: hipErrorOutOfMemory
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
  too-large-in-the-high-bits:
    args: {size: (1 << 60) + 4KiB}
    expect: hipErrorOutOfMemory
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

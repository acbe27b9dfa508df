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

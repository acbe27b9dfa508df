group: allocates-pitched-memory
summary: What holds for an allocation of rows with a pitch.

cases:
  second-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])

negative:
  null-pitch:
    args: {pitch: null}
    expect: hipErrorInvalidValue
  too-tall:
    args: {height: 1 << 42}
    expect: hipErrorOutOfMemory
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported

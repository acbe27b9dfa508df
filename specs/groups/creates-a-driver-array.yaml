group: creates-a-driver-array
summary: The descriptions that the driver's functions must refuse as `pAllocateArray`.

negative:
  null-descriptor:
    args: {pAllocateArray: null}
    expect: hipErrorInvalidValue
  zero-width:
    args: {pAllocateArray.Width: 0}
    expect: hipErrorInvalidValue
  too-wide:
    args: {pAllocateArray.Width: 1 << 20}
    expect: hipErrorInvalidValue
  too-tall:
    args: {pAllocateArray.Height: 1 << 20}
    expect: hipErrorInvalidValue
  wrong-channel-count:
    params: {count: [0, 3, 5]}
    args: {pAllocateArray.NumChannels: count}
    expect: hipErrorInvalidValue
  unknown-format:
    args: {pAllocateArray.Format: 7}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported

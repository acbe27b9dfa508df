extends: formats.yaml
omit: [given.element]
api: hipArrayCreate
summary: Allocates an array of one or two dimensions from the driver's descriptor.

params:
  shape:
    rectangle: {width: 33, height: 5}

args:
  pHandle: _
  pAllocateArray:
    Width: shape.width
    Height: shape.height
    Format: channel.format
    NumChannels: channels

then:
  - let:
      made: hipArray3DGetDescriptor(_, pHandle)
  - check:
      - made.Width == shape.width
      - made.Height == shape.height
      - made.Depth == 0
      - made.Format == channel.format
      - made.NumChannels == channels
      - made.Flags == 0
  - track_array(pHandle, channel.bits / 8 * channels, shape.width, shape.height, 0)

cases:
  shapes:
    params:
      shape:
        one-element: {width: 1, height: 0}
        line: {width: 1000, height: 0}
        one-row: {width: 1000, height: 1}
        one-column: {width: 1, height: 300}

negative:
  null-handle:
    args: {pHandle: null}
    expect: hipErrorInvalidValue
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

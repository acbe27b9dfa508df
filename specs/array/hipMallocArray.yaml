extends: formats.yaml
api: hipMallocArray
summary: Allocates an array of one or two dimensions.

params:
  shape:
    rectangle: {width: 33, height: 5}
  choice: [hipArrayDefault]

args:
  array: _
  desc: element
  width: shape.width
  height: shape.height
  flags: choice

then:
  - let:
      made: hipArray3DGetDescriptor(_, array)
  - check:
      - made.Width == shape.width
      - made.Height == shape.height
      - made.Depth == 0
      - made.Format == channel.format
      - made.NumChannels == channels
      - made.Flags == choice
  - track_array(array, channel.bits / 8 * channels, shape.width, shape.height, 0)

cases:
  shapes:
    params:
      shape:
        one-element: {width: 1, height: 0}
        line: {width: 1000, height: 0}
        one-row: {width: 1000, height: 1}
        one-column: {width: 1, height: 300}
        widest:
          width: attribute(hipDeviceAttributeMaxTexture2DWidth)
          height: 1
        tallest:
          width: 1
          height: attribute(hipDeviceAttributeMaxTexture2DHeight)
  flags:
    params:
      choice: [hipArraySurfaceLoadStore, hipArrayTextureGather]

negative:
  null-array:
    args: {array: null}
    expect: hipErrorInvalidValue
  null-desc:
    args: {desc: null}
    expect: hipErrorInvalidValue
  zero-width:
    args: {width: 0}
    expect: hipErrorInvalidValue
  too-wide:
    args:
      width: attribute(hipDeviceAttributeMaxTexture2DWidth) + 1
    expect: hipErrorInvalidValue
  too-tall:
    args:
      height: attribute(hipDeviceAttributeMaxTexture2DHeight) + 1
    expect: hipErrorInvalidValue
  bad-channels:
    params:
      bad:
        none: {f: hipChannelFormatKindUnsigned}
        three: {x: 8, y: 8, z: 8, f: hipChannelFormatKindUnsigned}
        unequal: {x: 8, y: 16, f: hipChannelFormatKindUnsigned}
        gap: {x: 8, z: 8, f: hipChannelFormatKindUnsigned}
        odd-bits: {x: 12, f: hipChannelFormatKindUnsigned}
        8-bit-float: {x: 8, f: hipChannelFormatKindFloat}
        no-kind: {x: 8, f: hipChannelFormatKindNone}
    args: {desc: bad}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}
  cubemap:
    args: {flags: hipArrayCubemap}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
  unknown-flag:
    summary: HIP 6.3 keeps any flag.
    args: {flags: 0x1000}
    expect:
      amd and not since(6, 4): hipSuccess
      default: hipErrorInvalidValue
    then: []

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

include:
  - on-each-device
  - from-threads
  - every-array-format
  - allocates-an-array
  - makes-an-array: {width: width, height: height}
  - unsafe-during-capture
omit: [from-another-device]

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
  flags-of-a-line:
    params:
      shape:
        line: {width: 100, height: 0}
      choice: [hipArraySurfaceLoadStore]
  without-images:
    summary: A device that has no images, such as an MI300, refuses any array.
    requires: [amd, not attribute(hipDeviceAttributeImageSupport)]
    expect: hipErrorNotSupported

negative:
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
  cubemap:
    args: {flags: hipArrayCubemap}
    expect: hipErrorInvalidValue
  gather-needs-a-rectangle:
    args: {flags: hipArrayTextureGather, height: 0}
    expect: hipErrorInvalidValue
    bugs: [amd-array-flags-unchecked]
  layers-need-a-depth:
    args: {flags: hipArrayLayered}
    expect: hipErrorInvalidValue

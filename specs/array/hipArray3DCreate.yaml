api: hipArray3DCreate
summary: Allocates an array of up to three dimensions, or of layers, from the driver's descriptor.

params:
  shape:
    box: {width: 33, height: 5, depth: 3}
  choice: [hipArrayDefault]

args:
  pAllocateArray:
    Width: shape.width
    Height: shape.height
    Format: channel.format
    NumChannels: channels
    Depth: shape.depth
    Flags: choice
  array: _

then:
  - let:
      made: hipArray3DGetDescriptor(_, array)
  - check:
      - made.Width == shape.width
      - made.Height == shape.height
      - made.Depth == shape.depth
      - made.Format == channel.format
      - made.NumChannels == channels
      - made.Flags == choice
  - track_array(array, channel.bits / 8 * channels, shape.width, shape.height, shape.depth)

include:
  - on-each-device
  - from-threads
  - every-array-format
  - creates-a-driver-array
  - makes-an-array: {width: pAllocateArray.Width, height: pAllocateArray.Height, depth: shape.depth}
  - makes-an-array-of-slices: {flags: pAllocateArray.Flags}
  - unsafe-during-capture
  - refuses-impossible-arrays:
      width: pAllocateArray.Width
      height: pAllocateArray.Height
      depth: pAllocateArray.Depth
      flags: pAllocateArray.Flags
omit: [given.element, from-another-device]

cases:
  shapes:
    params:
      shape:
        line: {width: 100, height: 0, depth: 0}
        rectangle: {width: 100, height: 3, depth: 0}
        one-element: {width: 1, height: 1, depth: 1}
      choice: [hipArrayDefault, hipArraySurfaceLoadStore]
  layers:
    params:
      choice: [hipArrayLayered]
  layers-of-lines:
    params:
      shape:
        lines: {width: 100, height: 0, depth: 4}
      choice: [hipArrayLayered]
  without-images:
    summary: A device that has no images, such as an MI300, refuses any array.
    requires: [amd, not attribute(hipDeviceAttributeImageSupport)]
    expect: hipErrorNotSupported

negative:
  null-array:
    args: {array: null}
    expect: hipErrorInvalidValue
  too-deep:
    args: {pAllocateArray.Depth: 1 << 20}
    expect: hipErrorInvalidValue
  depth-without-height:
    args: {pAllocateArray.Height: 0}
    expect: hipErrorInvalidValue
  cubemap:
    summary: A cubemap needs six square faces.
    args: {pAllocateArray.Flags: hipArrayCubemap}
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {pAllocateArray.Flags: 0x1000}
    expect: hipErrorInvalidValue
    bugs: [amd-array-flags-unchecked]

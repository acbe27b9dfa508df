api: hipMalloc3DArray
summary: Allocates an array of up to three dimensions, or of layers.

params:
  choice: [hipArrayDefault]
  shape:
    box: {width: 33, height: 5, depth: 3}

args:
  array: _
  desc: element
  flags: choice
  extent: shape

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
  - every-array-format
  - allocates-an-array
  - makes-an-array: {width: extent.width, height: extent.height, depth: shape.depth}
  - makes-an-array-of-slices: {flags: flags}
  - unsafe-during-capture
  - refuses-impossible-arrays: {width: extent.width, height: extent.height, depth: extent.depth, flags: flags}
omit: [from-another-device]

cases:
  shapes:
    params:
      shape:
        line: {width: 100, height: 0, depth: 0}
        rectangle: {width: 100, height: 3, depth: 0}
        one-slice: {width: 100, height: 3, depth: 1}
        one-element: {width: 1, height: 1, depth: 1}
      choice: [hipArrayDefault, hipArraySurfaceLoadStore]
  layers:
    params:
      shape:
        of-lines: {width: 100, height: 0, depth: 4}
        of-rectangles: {width: 100, height: 3, depth: 4}
      choice: [hipArrayLayered]
  without-images:
    summary: A device that has no images, such as an MI300, refuses any array.
    requires: [amd, not attribute(hipDeviceAttributeImageSupport)]
    expect: hipErrorNotSupported

negative:
  cubemap:
    args: {flags: hipArrayCubemap}
    expect: hipErrorInvalidValue
    summary: A cubemap needs six square faces.
  zero-width:
    args: {extent.width: 0}
    expect: hipErrorInvalidValue
  too-wide:
    args: {extent.width: 1 << 20}
    expect: hipErrorInvalidValue
  too-tall:
    args: {extent.height: 1 << 20}
    expect: hipErrorInvalidValue
  too-deep:
    args: {extent.depth: 1 << 20}
    expect: hipErrorInvalidValue
  depth-without-height:
    args: {extent.height: 0}
    expect: hipErrorInvalidValue

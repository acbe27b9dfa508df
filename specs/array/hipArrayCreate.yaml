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

include:
  - on-each-device
  - from-threads
  - every-array-format
  - creates-a-driver-array
  - makes-an-array: {array: pHandle, width: pAllocateArray.Width, height: pAllocateArray.Height}
  - unsafe-during-capture
omit: [given.element, from-another-device]

cases:
  shapes:
    params:
      shape:
        one-element: {width: 1, height: 0}
        line: {width: 1000, height: 0}
        one-row: {width: 1000, height: 1}
        one-column: {width: 1, height: 300}
  without-images:
    summary: A device that has no images, such as an MI300, refuses any array.
    requires: [amd, not attribute(hipDeviceAttributeImageSupport)]
    expect: hipErrorNotSupported

negative:
  null-handle:
    args: {pHandle: null}
    expect: hipErrorInvalidValue

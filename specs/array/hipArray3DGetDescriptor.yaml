api: hipArray3DGetDescriptor
summary: Gives the driver's descriptor of any array.

args:
  array: a
  pArrayDescriptor: _

then: &checks
  - check:
      - pArrayDescriptor.Width == shape.width
      - pArrayDescriptor.Height == shape.height
      - pArrayDescriptor.Depth == shape.depth
      - pArrayDescriptor.Format == channel.format
      - pArrayDescriptor.NumChannels == channels
      - pArrayDescriptor.Flags == choice

include:
  - on-each-device
  - every-array-format
  - asks-about-an-array
  - repeatable: {checks: *checks}

negative:
  null-descriptor:
    args: {pArrayDescriptor: null}
    expect: hipErrorInvalidValue

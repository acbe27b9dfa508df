api: hipArray3DGetDescriptor
summary: Gives the driver's descriptor of any array.
include: [every-array-format, asks-about-an-array]

args:
  array: a
  pArrayDescriptor: _

then:
  - check:
      - pArrayDescriptor.Width == shape.width
      - pArrayDescriptor.Height == shape.height
      - pArrayDescriptor.Depth == shape.depth
      - pArrayDescriptor.Format == channel.format
      - pArrayDescriptor.NumChannels == channels
      - pArrayDescriptor.Flags == choice

negative:
  null-descriptor:
    args: {pArrayDescriptor: null}
    expect: hipErrorInvalidValue

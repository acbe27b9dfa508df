api: hipArrayGetDescriptor
summary: Gives the driver's descriptor of an array of one or two dimensions.
include: [every-array-format, asks-about-an-array]
omit: [layers, cases.shapes.params.shape.box]

args:
  array: a
  pArrayDescriptor: _

then:
  - check:
      - pArrayDescriptor.Width == shape.width
      - pArrayDescriptor.Height == shape.height
      - pArrayDescriptor.Format == channel.format
      - pArrayDescriptor.NumChannels == channels

negative:
  null-descriptor:
    args: {pArrayDescriptor: null}
    expect: hipErrorInvalidValue

api: hipArrayGetDescriptor
summary: Gives the driver's descriptor of an array of one or two dimensions.

args:
  array: a
  pArrayDescriptor: _

then: &checks
  - check:
      - pArrayDescriptor.Width == shape.width
      - pArrayDescriptor.Height == shape.height
      - pArrayDescriptor.Format == channel.format
      - pArrayDescriptor.NumChannels == channels

include:
  - on-each-device
  - from-threads
  - every-array-format
  - asks-about-an-array
  - repeatable: {checks: *checks}
omit: [layers, cases.shapes.params.shape.box]

negative:
  null-descriptor:
    args: {pArrayDescriptor: null}
    expect: hipErrorInvalidValue

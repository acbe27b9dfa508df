extends: hipArray3DGetDescriptor.yaml
omit: [layers, cases.shapes.params.shape.box]
api: hipArrayGetDescriptor
summary: Gives the driver's descriptor of an array of one or two dimensions.

then:
  - check:
      - pArrayDescriptor.Width == shape.width
      - pArrayDescriptor.Height == shape.height
      - pArrayDescriptor.Format == channel.format
      - pArrayDescriptor.NumChannels == channels

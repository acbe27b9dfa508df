group: asks-about-an-array
summary: An array `a` of each shape, and the arrays that a question must refuse. It needs `every-array-format`.

params:
  shape:
    rectangle: {width: 33, height: 5, depth: 0}
  choice: [hipArrayDefault]

given:
  a: hipMalloc3DArray(_, element, shape, choice)

cases:
  shapes:
    params:
      shape:
        line: {width: 100, height: 0, depth: 0}
        box: {width: 7, height: 5, depth: 3}
      choice: [hipArrayDefault, hipArraySurfaceLoadStore]
  layers:
    params:
      shape:
        of-rectangles: {width: 7, height: 5, depth: 3}
      choice: [hipArrayLayered]
  largest:
    summary: A size that is kept in 16 bits shows.
    params:
      shape:
        widest:
          width: attribute(hipDeviceAttributeMaxTexture2DWidth)
          height: 1
          depth: 0
        tallest:
          width: 1
          height: attribute(hipDeviceAttributeMaxTexture2DHeight)
          depth: 0
  gathered:
    params:
      choice: [hipArrayTextureGather]
  made-by-the-driver:
    params: {channel: all}
    given:
      description: {Width: shape.width, Height: shape.height, Format: channel.format, NumChannels: channels}
      a: hipArrayCreate(_, description)
  among-others:
    given:
      other: {x: 8, f: hipChannelFormatKindSigned}
      later: each(i, 20, hipMallocArray(_, other, 1 + i, 2, hipArrayDefault))
    before:
      - hipFreeArray(later[0])

negative:
  null-array:
    args: {array: null}
    expect: hipErrorInvalidHandle
  freed:
    summary: On CUDA the use of a freed array is undefined.
    requires: [amd]
    before:
      - hipFreeArray(a)
    expect: hipErrorInvalidHandle

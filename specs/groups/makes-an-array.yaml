group: makes-an-array
summary: The largest arrays, and many at once. It needs `every-array-format`, and an axis `shape`.
takes:
  - array: array  # the output
  - width  # the argument for the width, or the path into one
  - height
  - depth: 0      # the depth of the shape, where it has one

cases:
  limits:
    summary: The array's last element can be written and read.
    params:
      shape:
        widest:
          width: attribute(hipDeviceAttributeMaxTexture2DWidth)
          height: 2
          depth: 0
        tallest:
          width: 2
          height: attribute(hipDeviceAttributeMaxTexture2DHeight)
          depth: 0
        longest-line:
          width: attribute(hipDeviceAttributeMaxTexture1DWidth)
          height: 0
          depth: 0
    given: &elements
      there: pitched(pinned, channel.bits / 8 * channels, 1)
      back: pitched(pinned, channel.bits / 8 * channels, 1)
      one: {width: 1, height: 1, depth: 1}
      corner:
        x: shape.width - 1
        y: max(shape.height, 1) - 1
        z: max($depth, 1) - 1
    then: &last-element
      - let:
          made: hipArray3DGetDescriptor(_, $array)
          upload: {srcPtr: there, dstArray: $array, dstPos: corner, extent: one, kind: hipMemcpyHostToDevice}
          download: {srcArray: $array, srcPos: corner, dstPtr: back, extent: one, kind: hipMemcpyDeviceToHost}
      - check: made.Width == shape.width and made.Height == shape.height and made.Depth == $depth
      - hipMemcpy3D(upload)
      - do: hipMemcpy3D(download)
        effect: copy(back, there, back.size)
  large:
    tags: [large]
    params:
      channel: [u32]
      channels: [4]
      shape:
        128MiB: {width: 4097, height: 2049, depth: 0}
    given: *elements
    then: *last-element
  made-and-freed:
    summary: The arrays that stay live between the others keep their contents.
    steps:
      - for: {round: 24}
        steps:
          - call
          - check: hipArray3DGetDescriptor(_, $array).Width == shape.width
          - verify(track_array($array, channel.bits / 8 * channels, shape.width, shape.height, $depth))
          - if: round % 3 != 0
            steps:
              - hipFreeArray($array)
    then: []
  second-thread:
    steps:
      - thread: [call]
  largest-rectangle:
    summary: At CUDA's limits this would be 8 GiB.
    requires: [amd and not sim]
    params:
      channel: [u8]
      channels: [1]
      shape:
        both-limits:
          width: attribute(hipDeviceAttributeMaxTexture2DWidth)
          height: attribute(hipDeviceAttributeMaxTexture2DHeight)
          depth: 0
    given: *elements
    then: *last-element

negative:
  past-the-limits:
    params:
      beyond:
        line: [attribute(hipDeviceAttributeMaxTexture1DWidth) + 1, 0]
        width: [attribute(hipDeviceAttributeMaxTexture2DWidth) + 1, 2]
        height: [2, attribute(hipDeviceAttributeMaxTexture2DHeight) + 1]
        largest-numbers: [SIZE_MAX, SIZE_MAX]
        no-width: [0, 0]
      shape:
        rectangle: {width: 33, height: 5, depth: 0}
    args:
      $width: beyond[0]
      $height: beyond[1]
    expect: hipErrorInvalidValue

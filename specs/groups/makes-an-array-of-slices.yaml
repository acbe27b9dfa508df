group: makes-an-array-of-slices
summary: Each flag with each shape, for a function that takes a depth. It needs the axes `shape` and `choice`.
takes:
  - flags  # the argument that holds the flags

cases:
  flags-and-shapes:
    params:
      shape:
        line: {width: 20, height: 0, depth: 0}
        rectangle: {width: 20, height: 3, depth: 0}
        box: {width: 20, height: 3, depth: 4}
        one-slice: {width: 20, height: 3, depth: 1}
      choice:
        surface: hipArraySurfaceLoadStore
        gather: hipArrayTextureGather
        layers: hipArrayLayered
        surface-layers: hipArrayLayered | hipArraySurfaceLoadStore
        surface-gather: hipArrayTextureGather | hipArraySurfaceLoadStore
    where:
      - choice & hipArrayTextureGather == 0 or shape.height > 0 and shape.depth == 0
      - choice & hipArrayLayered == 0 or shape.depth > 0
  many-slices:
    params:
      shape:
        2048: {width: 2, height: 2, depth: 2048}
      choice: [hipArrayDefault, hipArrayLayered]
  longest-sides:
    params:
      shape:
        widest:
          width: attribute(hipDeviceAttributeMaxTexture3DWidth)
          height: 2
          depth: 2
        tallest:
          width: 2
          height: attribute(hipDeviceAttributeMaxTexture3DHeight)
          depth: 2
        deepest:
          width: 2
          height: 2
          depth: attribute(hipDeviceAttributeMaxTexture3DDepth)
  square-faces:
    summary: AMD's runtime has no cubemaps.
    params:
      shape:
        six: {width: 8, height: 8, depth: 6}
      choice: [hipArrayCubemap]
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  each-format-with-flags:
    params:
      channel: all
      channels: all
      choice:
        surface: hipArraySurfaceLoadStore
        surface-layers: hipArrayLayered | hipArraySurfaceLoadStore
    waive: {given-back: The valid cases watch for leaks. Here that would take seconds.}

negative:
  gather-needs-a-rectangle:
    params:
      shape:
        line: {width: 20, height: 0, depth: 0}
        box: {width: 20, height: 3, depth: 4}
    args: {$flags: hipArrayTextureGather}
    expect: hipErrorInvalidValue
    bugs: [amd-array-flags-unchecked]
  layers-need-a-depth:
    params:
      shape:
        line: {width: 20, height: 0, depth: 0}
        rectangle: {width: 20, height: 3, depth: 0}
    args: {$flags: hipArrayLayered}
    expect: hipErrorInvalidValue

name: surface-access
summary: A kernel reads and writes an array's own bytes through a surface object.
include: [image-kernels]
tags: [surface]
requires: [kernels]

params:
  shape:
    2d: {how: 2, height: 5, depth: 0, flags: hipArrayDefault}
    1d: {how: 1, height: 0, depth: 0, flags: hipArrayDefault}
    3d: {how: 3, height: 5, depth: 3, flags: hipArrayDefault}
    layered-1d: {how: 4, height: 0, depth: 3, flags: hipArrayLayered}
    layered-2d: {how: 5, height: 5, depth: 3, flags: hipArrayLayered}

given:
  s: hipStreamCreate(_)
  channels: {x: 32, f: hipChannelFormatKindUnsigned}
  extent: {width: 12, height: shape.height, depth: shape.depth}
  made: hipMalloc3DArray(_, channels, extent, shape.flags | hipArraySurfaceLoadStore)
  image: track_array(made, 4, 12, shape.height, shape.depth)
  resource:
    resType: hipResourceTypeArray
    res:
      array: {array: made}
  surface: hipCreateSurfaceObject(_, resource)
  # One texel short of the array in each dimension that it has.
  part: "[11, max(shape.height - 1, 1), max(shape.depth - 1, 1)]"
  words: pitched(pinned, 44, part[1], part[2])
  corner: [0, 0, 0]

cases:
  read:
    params: {shape: all}
    steps:
      - do: launch(s, read_surface, words, surface, shape.how, grid = 1, block = part)
        effect: copy3d(words, corner, image, corner, part)
  write:
    params: {shape: all}
    steps:
      - do: launch(s, write_surface, surface, words, shape.how, grid = 1, block = part)
        effect: copy3d(image, corner, words, corner, part)
  read-after-write:
    given:
      back: pitched(pinned, 44, part[1], part[2])
    steps:
      - do: launch(s, write_surface, surface, words, shape.how, grid = 1, block = part)
        effect: copy3d(image, corner, words, corner, part)
      - do: launch(s, read_surface, back, surface, shape.how, grid = 1, block = part)
        effect: copy(back, words, words.size)

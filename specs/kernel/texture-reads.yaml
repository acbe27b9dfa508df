name: texture-reads
summary: What a kernel reads through a texture object. The texel at x, y and z holds 1 + x + 10y + 100z.
include: [image-kernels]

params:
  # `size` has 0 for a dimension that the resource lacks, and `axes` is how many are addressed.
  shape:
    2d: {how: 2, size: [8, 4, 0], axes: 2, flags: hipArrayDefault}
    1d: {how: 1, size: [8, 0, 0], axes: 1, flags: hipArrayDefault}
    3d: {how: 3, size: [8, 4, 2], axes: 3, flags: hipArrayDefault}
    layered-1d: {how: 4, size: [8, 0, 2], axes: 1, flags: hipArrayLayered}
    layered-2d: {how: 5, size: [8, 4, 2], axes: 2, flags: hipArrayLayered}

given:
  s: hipStreamCreate(_)
  seen: buffer(device, 256)
  channels: {x: 32, f: hipChannelFormatKindFloat}
  size: each(axis, 3, max(shape.size[axis], 1))
  extent:
    width: shape.size[0]
    height: shape.size[1]
    depth: shape.size[2]
  texels: each(i, size[0] * size[1] * size[2], 1 + i % size[0] + 10 * (i / size[0] % size[1]) + 100 * (i / size[0] / size[1]))
  image: hipMalloc3DArray(_, channels, extent, shape.flags)
  resource:
    resType: hipResourceTypeArray
    res:
      array: {array: image}
  upload:
    dstArray: image
    srcPtr:
      ptr: out(texels, float)
      pitch: 4 * size[0]
      xsize: size[0]
      ysize: size[1]
    extent:
      width: size[0]
      height: size[1]
      depth: size[2]
    kind: hipMemcpyHostToDevice
  sampler: {}

setup:
  - hipMemcpy3D(upload)

cases:
  kernels-load:
    summary: It needs no GPU, so it shows on the stand-in that the source of these cases suits AMD's compiler.
    given: {image: null}
    setup: []
    steps:
      - check: hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), 'sample') != null
  address-modes: &addressing
    summary: Samples along one axis, from 12 texels before the first, with each filter. Only that axis has the mode.
    requires: [kernels]
    params:
      shape: all
      axis: {x: 0, y: 1, z: 2}
      mode: &modes {clamp: hipAddressModeClamp, border: hipAddressModeBorder, wrap: hipAddressModeWrap, mirror: hipAddressModeMirror}
      normalized: [false, true]
    where:
      - axis < shape.axes
      - normalized or mode == hipAddressModeClamp or mode == hipAddressModeBorder
    given: &line-of-samples
      modes: each(other, 3, mode if other == axis else hipAddressModeClamp)
      nearest: {addressMode: modes, normalizedCoords: normalized, filterMode: hipFilterModePoint}
      blending: {addressMode: modes, normalizedCoords: normalized, filterMode: hipFilterModeLinear}
      n: size[axis]
      unit: each(other, 3, 1.0 / size[other] if normalized and other < shape.axes else 1.0)
      # The other coordinates are at the middle of their second texel. Three quarters in, a filter takes a quarter of the next.
      start: each(other, 3, unit[other] * (-11.25 if other == axis else 1.5))
      stride: each(other, 3, unit[other] if other == axis else 0)
      place: >-
        each(k, 25, (k - 12) % n if mode == hipAddressModeWrap
          else min((k - 12) % (2 * n), (11 - k) % (2 * n)) if mode == hipAddressModeMirror
          else min(max(k - 12, 0), n - 1))
      digit: each(other, 3, [1, 10, 100][other] if size[other] > 1 else 0)
      texel: >-
        each(k, 25, 0 if mode == hipAddressModeBorder and place[k] != k - 12
          else 1 + digit[0] + digit[1] + digit[2] + digit[axis] * (place[k] - 1))
      first:
        x: start[0]
        y: start[1]
        z: start[2]
      step:
        x: stride[0]
        y: stride[1]
        z: stride[2]
    steps:
      - do: launch(s, sample, seen, hipCreateTextureObject(_, resource, nearest, null), shape.how, first, step, grid = 1, block = 25)
        effect: store(seen, float, texel)
      # AMD's own tests say that a gfx90a has no such filter in three dimensions.
      - if: arch != 'gfx90a' or shape.axes < 3
        steps:
          - do: launch(s, sample, seen + 100, hipCreateTextureObject(_, resource, blending, null), shape.how, first, step, grid = 1, block = 24)
            effect: store(seen + 100, float, each(k, 24, 0.75 * texel[k] + 0.25 * texel[k + 1]), within = 0.001)
  pitched:
    <<: *addressing
    summary: The same, of rows in linear memory.
    params:
      axis: {x: 0, y: 1}
      mode: *modes
      normalized: [false, true]
    given:
      <<: *line-of-samples
      rows: pitched(device, 32, 4)
      resource:
        resType: hipResourceTypePitch2D
        res:
          pitch2D: {devPtr: rows, desc: channels, width: 8, height: 4, pitchInBytes: rows.pitch}
    setup:
      - do: hipMemcpy2D(rows, rows.pitch, out(texels, float), 32, 32, 4, hipMemcpyHostToDevice)
        effect: each(y, 4, store(rows + y * rows.pitch, float, each(x, 8, texels[8 * y + x])))
  linear-memory:
    summary: It starts at the resource's pointer, and a later launch sees what was copied there since.
    requires: [kernels]
    given:
      offset: attribute(hipDeviceAttributeTextureAlignment)
      line: buffer(device, offset + 128)
      resource:
        resType: hipResourceTypeLinear
        res:
          linear: {devPtr: line + offset, desc: channels, sizeInBytes: 128}
      texture: hipCreateTextureObject(_, resource, sampler, null)
      zero: {}
      step: {x: 1}
    steps:
      - for: {round: 2}
        steps:
          - let:
              values: each(i, 32, 100 * round + i)
          - do: hipMemcpyAsync(line + offset, out(values, float), 128, hipMemcpyHostToDevice, s)
            effect: store(line + offset, float, values)
          - do: launch(s, sample, seen, texture, 0, zero, step, grid = 1, block = 32)
            effect: store(seen, float, values)
          - hipStreamSynchronize(s)
          - verify(seen)
  cubemap:
    summary: The faces lie towards +x, -x, +y, -y, +z and -z. Each sample is a little off the middle, in the first quarter.
    requires: [kernels]
    params:
      shape:
        cube: {size: [2, 2, 6], flags: hipArrayCubemap}
    given:
      sampler: {normalizedCoords: 1}
      texture: hipCreateTextureObject(_, resource, sampler, null)
      zero: {}
      towards:
        - {x: 1, y: 0.5, z: 0.5}
        - {x: -1, y: 0.5, z: -0.5}
        - {x: -0.5, y: 1, z: -0.5}
        - {x: -0.5, y: -1, z: 0.5}
        - {x: -0.5, y: 0.5, z: 1}
        - {x: 0.5, y: 0.5, z: -1}
    steps:
      - for: {face: 6}
        steps:
          - do: launch(s, sample, seen + 4 * face, texture, 6, towards[face], zero, grid = 1, block = 1)
            effect: store(seen + 4 * face, float, 1 + 100 * face)
  gather:
    summary: The four texels that a filter would blend, anticlockwise from the one at the lower x and the higher y.
    requires: [kernels]
    given:
      image: hipMalloc3DArray(_, channels, extent, hipArrayTextureGather)
    steps:
      - do: launch(s, gather, seen, hipCreateTextureObject(_, resource, sampler, null), 3.0, 2.0, grid = 1, block = 1)
        effect: store(seen, float, [23, 24, 14, 13])
  mipmap-levels:
    summary: Level n holds 10 + 100n everywhere. Samples go from level 0.25 in steps of a half, past the sampler's last level.
    requires: [kernels]
    params:
      shape:
        1d: {how: 7, size: [8, 0, 0]}
        2d: {how: 8, size: [8, 8, 0]}
        3d: {how: 9, size: [8, 8, 8]}
      filter: {point: hipFilterModePoint, linear: hipFilterModeLinear}
      last: [3, 1]
    given: &mipmap
      image: null
      texels: []
      levels: hipMallocMipmappedArray(_, channels, extent, 4, hipArrayDefault)
      resource:
        resType: hipResourceTypeMipmappedArray
        res:
          mipmap: {mipmap: levels}
      sampler: {normalizedCoords: 1, mipmapFilterMode: filter, maxMipmapLevelClamp: last}
      first: {x: 0.5, y: 0.5, z: 0.5, w: 0.25}
      step: {w: 0.5}
    setup: &fill-levels
      - for: {level: 4}
        steps:
          - let:
              own: each(axis, 3, max(size[axis] >> level, 1))
              one_level:
                dstArray: hipGetMipmappedArrayLevel(_, levels, level)
                srcPtr:
                  ptr: out(each(i, own[0] * own[1] * own[2], 10 + 100 * level), float)
                  pitch: 4 * own[0]
                  xsize: own[0]
                  ysize: own[1]
                extent:
                  width: own[0]
                  height: own[1]
                  depth: own[2]
                kind: hipMemcpyHostToDevice
          - hipMemcpy3D(one_level)
    steps:
      - do: launch(s, sample, seen, hipCreateTextureObject(_, resource, sampler, null), shape.how, first, step, grid = 1, block = 8)
        effect: >-
          store(seen, float, each(i, 8, 10 + 100 * min((i + 1) / 2 if filter == hipFilterModePoint else 0.25 + 0.5 * i, last)),
            within = 0.5)
  mipmap-gradients:
    summary: A step of 2 to the power of n texels between neighbours chooses level n.
    requires: [kernels]
    params:
      shape:
        2d: {size: [8, 8, 0]}
      level_wanted: [0, 2]
    given:
      <<: *mipmap
      sampler: {normalizedCoords: 1, maxMipmapLevelClamp: 3}
      first: {x: 0.5, y: 0.5, w: (1 << level_wanted) / 8.0}
    setup: *fill-levels
    steps:
      - do: launch(s, sample, seen, hipCreateTextureObject(_, resource, sampler, null), 10, first, step, grid = 1, block = 1)
        effect: store(seen, float, 10 + 100 * level_wanted)
  channel-formats:
    summary: Each channel is read as it is, or as a fraction of the largest value of its type.
    requires: [kernels]
    params:
      bits: [8, 16, 32]
      signed: [false, true]
      fraction: [false, true]
    where: not fraction or bits < 32
    given:
      channels:
        x: bits
        y: bits
        z: bits
        w: bits
        f: hipChannelFormatKindSigned if signed else hipChannelFormatKindUnsigned
      largest: (1 << bits - signed) - 1
      values: "[largest, 0, 1, largest / 3] + ([-1, -largest, -77, 100] if signed else [2, largest - 1, 77, 100])"
      row: buffer(pageable, bits)
      sampler:
        readMode: hipReadModeNormalizedFloat if fraction else hipReadModeElementType
    setup: &fill-row
      - each(i, 8, write(row + i * bits / 8, values[i], 1, bits / 8))
      - hipMemcpy2DToArray(image, 0, 0, row, bits, bits, 1, hipMemcpyHostToDevice)
    steps:
      - do: launch(s, sample_channels, seen, hipCreateTextureObject(_, resource, sampler, null), 0 if fraction else 2 - signed, grid = 1, block = 2)
        effect: >-
          store(seen, float, each(i, 8, 1.0 * values[i] / largest), within = 1e-6) if fraction
          else store(seen, int, values) if signed else store(seen, unsigned, values)
  srgb:
    summary: The colours are made linear by sRGB's curve, and the fourth channel is not.
    requires: [kernels]
    given:
      bits: 8
      channels: {x: 8, y: 8, z: 8, w: 8, f: hipChannelFormatKindUnsigned}
      values: [0, 10, 128, 128, 64, 200, 255, 51]
      row: buffer(pageable, bits)
      sampler: {readMode: hipReadModeNormalizedFloat, sRGB: 1}
    setup: *fill-row
    steps:
      - do: launch(s, sample_channels, seen, hipCreateTextureObject(_, resource, sampler, null), 0, grid = 1, block = 2)
        effect: store(seen, float, [0, 0.00304, 0.21586, 0.50196, 0.05127, 0.57758, 1, 0.2], within = 0.003)

api: hipCreateTextureObject
summary: Makes a texture over linear memory, pitched memory or an array.

params:
  format:
    float: {x: 32, y: 0, z: 0, w: 0, f: hipChannelFormatKindFloat}
    float4: {x: 32, y: 32, z: 32, w: 32, f: hipChannelFormatKindFloat}
    half2: {x: 16, y: 16, z: 0, w: 0, f: hipChannelFormatKindFloat}
    uchar: {x: 8, y: 0, z: 0, w: 0, f: hipChannelFormatKindUnsigned}
    uchar4: {x: 8, y: 8, z: 8, w: 8, f: hipChannelFormatKindUnsigned}
    short2: {x: 16, y: 16, z: 0, w: 0, f: hipChannelFormatKindSigned}
    int: {x: 32, y: 0, z: 0, w: 0, f: hipChannelFormatKindSigned}

given:
  channels: format

args:
  pTexObject: _
  pResDesc: over_image
  pTexDesc: sampler
  pResViewDesc: null

then: &checks
  - let:
      kept: hipGetTextureObjectResourceDesc(_, pTexObject)
  - check: kept.resType == hipResourceTypeArray and kept.res.array.array == image

include:
  - on-each-device
  - from-threads
  - texture-resources
  - repeatable: {checks: *checks}
omit: [from-another-device]

cases:
  linear:
    params: {format: all}
    args: {pResDesc: over_line}
    then:
      - let:
          kept: hipGetTextureObjectResourceDesc(_, pTexObject).res.linear
      - check: kept.devPtr == line and kept.sizeInBytes == 1KiB
      - check: kept.desc == format
  pitched:
    params: {format: all}
    args: {pResDesc: over_rows}
    then:
      - let:
          kept: hipGetTextureObjectResourceDesc(_, pTexObject).res.pitch2D
      - check: kept.devPtr == rows and kept.pitchInBytes == rows.pitch
      - check: kept.width == 12 and kept.height == 7
      - check: kept.desc == format
  inside-an-allocation:
    given:
      start: line + attribute(hipDeviceAttributeTextureAlignment)
    args: {pResDesc: over_line, pResDesc.res.linear.devPtr: start}
    then:
      - check: hipGetTextureObjectResourceDesc(_, pTexObject).res.linear.devPtr == start
  array-shapes:
    params:
      extent:
        1d: {width: 16}
        3d: {width: 16, height: 8, depth: 4}
    given:
      image: hipMalloc3DArray(_, channels, extent, hipArrayDefault)
  with-a-sampler:
    args:
      pTexDesc:
        addressMode: [hipAddressModeMirror, hipAddressModeBorder]
        filterMode: hipFilterModeLinear
        normalizedCoords: 1
    then:
      - let:
          kept: hipGetTextureObjectTextureDesc(_, pTexObject)
      - check: kept.addressMode[0] == hipAddressModeMirror and kept.addressMode[1] == hipAddressModeBorder
      - check: kept.filterMode == hipFilterModeLinear and kept.normalizedCoords == 1
  with-a-view:
    args: {pResViewDesc: view}
    then:
      - check: hipGetTextureObjectResourceViewDesc(_, pTexObject) == view
  each-is-separate:
    then:
      - check: pTexObject != hipCreateTextureObject(_, over_image, sampler, null)
  anisotropic:
    args: {pTexDesc.maxAnisotropy: 4}
    expect: {nvidia: hipSuccess, default: hipErrorNotSupported}
    then:
      - check: hipGetTextureObjectTextureDesc(_, pTexObject).maxAnisotropy == 4
  srgb-fractions:
    params: {format: [uchar4]}
    args: {pTexDesc.readMode: hipReadModeNormalizedFloat, pTexDesc.sRGB: 1}
    then:
      - let:
          kept: hipGetTextureObjectTextureDesc(_, pTexObject)
      - check: kept.readMode == hipReadModeNormalizedFloat and kept.sRGB == 1
  border-color:
    args:
      pTexDesc.addressMode: [hipAddressModeBorder, hipAddressModeBorder, hipAddressModeBorder]
      pTexDesc.borderColor: [0.25, 0.5, 0.75, 1.0]
    then:
      - check: hipTexObjectGetTextureDesc(_, pTexObject).borderColor == pTexDesc.borderColor
        name: border-color
    bugs: [nvidia-border-color-unwritten]
  level-bias:
    args: {pTexDesc.mipmapLevelBias: 0.5}
    expect: {nvidia: hipSuccess, default: hipErrorNotSupported}
    then:
      - check: hipGetTextureObjectTextureDesc(_, pTexObject).mipmapLevelBias == 0.5
  view-of-some-layers:
    given:
      image: hipMalloc3DArray(_, channels, layers, hipArrayLayered)
      view: {format: hipResViewFormatFloat1, width: 16, height: 8, depth: 4, firstLayer: 1, lastLayer: 2}
    args: {pResViewDesc: view}
    then:
      - check: hipGetTextureObjectResourceViewDesc(_, pTexObject) == view
  mipmapped:
    given:
      levels: hipMallocMipmappedArray(_, channels, flat, 4, hipArrayDefault)
      view: {format: hipResViewFormatFloat1, width: 16, height: 8, firstMipmapLevel: 1, lastMipmapLevel: 3}
    args:
      pResDesc:
        resType: hipResourceTypeMipmappedArray
        res:
          mipmap: {mipmap: levels}
      pTexDesc:
        normalizedCoords: 1
        mipmapFilterMode: hipFilterModeLinear
        minMipmapLevelClamp: 1.0
        maxMipmapLevelClamp: 2.0
      pResViewDesc: view
    then:
      - let:
          kept: hipGetTextureObjectTextureDesc(_, pTexObject)
      - check: kept.mipmapFilterMode == hipFilterModeLinear
      - check: kept.minMipmapLevelClamp == 1 and kept.maxMipmapLevelClamp == 2
      - check: hipGetTextureObjectResourceDesc(_, pTexObject).res.mipmap.mipmap == levels
      - check: hipGetTextureObjectResourceViewDesc(_, pTexObject) == view
  linear-in-any-memory:
    params: {memory: every-mapped-memory}
    where: memory != registered
    given:
      line: buffer(memory, 1KiB)
    args: {pResDesc: over_line}
    then:
      - check: hipGetTextureObjectResourceDesc(_, pTexObject).res.linear.devPtr == line
    bugs:
      - id: amd-texture-ends-at-seam
        when: memory == seamed
  long-line:
    given:
      line: hipMalloc(_, 64MiB + 4)
    args: {pResDesc: over_line, pResDesc.res.linear.sizeInBytes: 64MiB + 4}
    then:
      - check: hipGetTextureObjectResourceDesc(_, pTexObject).res.linear.sizeInBytes == 64MiB + 4
  pitched-and-empty:
    params:
      area:
        no-width: {width: 0, height: 7}
        no-height: {width: 12, height: 0}
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.width: area.width, pResDesc.res.pitch2D.height: area.height}
    steps:
      - for: {round: 20}
        steps: [call]
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    then: []
    bugs:
      - id: amd-refused-texture-keeps-sampler
        when: not since(7, 0)
  array-of-layers:
    params:
      extent:
        lines: {width: 16, depth: 4}
        rectangles: {width: 16, height: 8, depth: 4}
    given:
      image: hipMalloc3DArray(_, channels, extent, hipArrayLayered)
  without-images:
    summary: A device that has no images, such as an MI300, refuses a texture over linear memory too.
    requires: [amd, not attribute(hipDeviceAttributeImageSupport)]
    given: {image: null}
    args: {pResDesc: over_line}
    expect: hipErrorNotSupported

# HIP 7 gives hipErrorInvalidChannelDescriptor for several faults on purpose. The header's code is right too.
negative:
  null-output:
    args: {pTexObject: null}
    expect:
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  null-resource:
    args: {pResDesc: null}
    expect:
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  null-sampler:
    args: {pTexDesc: null}
    expect:
      nvidia: hipErrorInvalidHandle
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  no-such-resource-type:
    args: {pResDesc.resType: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-texture-unknown-resource-type]
  null-array:
    args: {pResDesc.res.array.array: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  view-of-linear-memory:
    args: {pResDesc: over_line, pResViewDesc: view}
    expect: hipErrorInvalidValue
    bugs: [nvidia-texture-view-of-linear-memory, amd-texture-view-refusal-code]
  linear-null:
    args: {pResDesc: over_line, pResDesc.res.linear.devPtr: null}
    expect:
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  linear-misaligned:
    args: {pResDesc: over_line, pResDesc.res.linear.devPtr: line + 4}
    expect:
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  linear-too-long:
    args: {pResDesc: over_line, pResDesc.res.linear.sizeInBytes: 1024GiB}
    expect:
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  pitched-null:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.devPtr: null}
    expect: hipErrorInvalidValue
  pitched-misaligned:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.devPtr: rows + 4}
    expect: hipErrorInvalidValue
  pitch-misaligned:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.pitchInBytes: 52}
    expect: hipErrorInvalidValue
  pitched-too-wide:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.width: 0x1000000}
    expect: hipErrorInvalidValue
  pitched-too-high:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.height: 0x1000000}
    expect: hipErrorInvalidValue
  linear-with-no-channels:
    args: {pResDesc: over_line, pResDesc.res.linear.desc.x: 0}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidChannelDescriptor
  pitched-with-no-channels:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.desc.x: 0}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}
  linear-past-the-end:
    requires: [amd]
    args: {pResDesc: over_line, pResDesc.res.linear.sizeInBytes: line.size + 4}
    expect: [hipErrorInvalidValue, hipErrorOutOfMemory]
  largest-pitch:
    args: {pResDesc: over_rows, pResDesc.res.pitch2D.pitchInBytes: SIZE_MAX}
    expect: hipErrorInvalidValue
  null-mipmapped-array:
    args:
      pResDesc: {resType: hipResourceTypeMipmappedArray}
    expect: {nvidia: hipErrorInvalidHandle, default: [hipErrorInvalidValue, hipErrorNotSupported]}
    differs: CUDA takes a null mipmapped array for a bad handle. AMD's runtime first asks whether the device has mipmaps.

api: hipGetTextureObjectTextureDesc
summary: Gives the way in which a texture is sampled.
include: [texture-resources]

params:
  edge:
    clamp: hipAddressModeClamp
    wrap: hipAddressModeWrap
    mirror: hipAddressModeMirror
    border: hipAddressModeBorder
  filter: {point: hipFilterModePoint, linear: hipFilterModeLinear}

given:
  sampler:
    addressMode: [edge, hipAddressModeBorder, hipAddressModeMirror]
    filterMode: filter
    readMode: hipReadModeElementType
    normalizedCoords: 1
    sRGB: 0

args:
  pTexDesc: _
  textureObject: hipCreateTextureObject(_, over_image, sampler, null)

then:
  - check:
      - pTexDesc.addressMode == sampler.addressMode
      - pTexDesc.filterMode == sampler.filterMode
      - pTexDesc.readMode == sampler.readMode
      - pTexDesc.sRGB == sampler.sRGB
      - pTexDesc.normalizedCoords == sampler.normalizedCoords
      - pTexDesc.maxAnisotropy == 0 and pTexDesc.mipmapFilterMode == hipFilterModePoint
      - pTexDesc.mipmapLevelBias == 0 and pTexDesc.minMipmapLevelClamp == 0 and pTexDesc.maxMipmapLevelClamp == 0

cases:
  integers:
    params:
      read: {as-they-are: hipReadModeElementType, as-fractions: hipReadModeNormalizedFloat}
    given:
      channels: {x: 8, f: hipChannelFormatKindUnsigned}
      sampler:
        addressMode: [edge, edge, edge]
        filterMode: filter
        readMode: read
        normalizedCoords: 0
        sRGB: 0
  srgb:
    given:
      channels: {x: 8, y: 8, z: 8, w: 8, f: hipChannelFormatKindUnsigned}
      sampler:
        addressMode: [edge, edge, edge]
        filterMode: filter
        readMode: hipReadModeNormalizedFloat
        normalizedCoords: 0
        sRGB: 1
  border-color:
    params: {edge: [border]}
    given:
      sampler:
        addressMode: [edge, edge, edge]
        borderColor: [0.25, 0.5, 0.75, 1.0]
      colored: hipCreateTextureObject(_, over_image, sampler, null)
      other_sampler:
        addressMode: [edge, edge, edge]
        borderColor: [1.0, 0.75, 0.5, 0.25]
    # Bytes that the last creation left on the stack must not pass for the answer.
    before:
      - hipCreateTextureObject(_, over_image, other_sampler, null)
    args: {textureObject: colored}
    then:
      - check: pTexDesc.borderColor == sampler.borderColor
    bugs: [nvidia-border-color-unwritten]

negative:
  null-output:
    args: {pTexDesc: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  null-texture:
    args: {textureObject: null}
    expect: hipErrorInvalidValue

api: hipGetTextureObjectTextureDesc
summary: Gives the way in which a texture is sampled.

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
  texture: hipCreateTextureObject(_, over_image, sampler, null)

args:
  pTexDesc: _
  textureObject: texture

then: &checks
  - check:
      - pTexDesc.addressMode == sampler.addressMode
      - pTexDesc.filterMode == sampler.filterMode
      - pTexDesc.readMode == sampler.readMode
      - pTexDesc.sRGB == sampler.sRGB
      - pTexDesc.normalizedCoords == sampler.normalizedCoords
      - pTexDesc.maxAnisotropy == 0 and pTexDesc.mipmapFilterMode == hipFilterModePoint
      - pTexDesc.mipmapLevelBias == 0 and pTexDesc.minMipmapLevelClamp == 0 and pTexDesc.maxMipmapLevelClamp == 0

include:
  - on-each-device
  - texture-resources
  - harmless-during-capture
  - repeatable: {checks: *checks}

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
        name: border-color
    bugs: [nvidia-border-color-unwritten]
  among-others:
    given:
      plain: {filterMode: hipFilterModePoint}
      later: each(i, 20, hipCreateTextureObject(_, over_line, plain, null))
    before:
      - hipDestroyTextureObject(later[0])
  levels:
    given:
      sampler: {mipmapFilterMode: hipFilterModeLinear, minMipmapLevelClamp: 1.0, maxMipmapLevelClamp: 2.0}
    then:
      - check: pTexDesc.mipmapFilterMode == hipFilterModeLinear
      - check: pTexDesc.minMipmapLevelClamp == 1 and pTexDesc.maxMipmapLevelClamp == 2

negative:
  null-output:
    args: {pTexDesc: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  null-texture:
    args: {textureObject: null}
    expect: hipErrorInvalidValue

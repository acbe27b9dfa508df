api: hipTexObjectGetTextureDesc
summary: Gives the way in which a texture is sampled, in the driver's terms.

params:
  filter: {point: HIP_TR_FILTER_MODE_POINT, linear: HIP_TR_FILTER_MODE_LINEAR}
  bits:
    none: 0
    normalized: HIP_TRSF_NORMALIZED_COORDINATES
    srgb: HIP_TRSF_SRGB
    integers: HIP_TRSF_READ_AS_INTEGER

given:
  channels: {x: 8, y: 8, z: 8, w: 8, f: hipChannelFormatKindUnsigned}
  driver_sampler:
    addressMode: [HIP_TR_ADDRESS_MODE_CLAMP, HIP_TR_ADDRESS_MODE_BORDER, HIP_TR_ADDRESS_MODE_CLAMP]
    filterMode: filter
    flags: bits
  texture: hipTexObjectCreate(_, driver_image, driver_sampler, null)

args:
  pTexDesc: _
  texObject: texture

then: &checks
  - check: pTexDesc.addressMode == driver_sampler.addressMode
  - check: pTexDesc.filterMode == filter
  - check: pTexDesc.flags == bits
  - check: pTexDesc.maxAnisotropy == 0 and pTexDesc.mipmapFilterMode == HIP_TR_FILTER_MODE_POINT
  - check: pTexDesc.mipmapLevelBias == 0 and pTexDesc.minMipmapLevelClamp == 0 and pTexDesc.maxMipmapLevelClamp == 0

include:
  - on-each-device
  - texture-resources
  - driver-texture-resources
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  border-color:
    given:
      driver_sampler:
        addressMode: [HIP_TR_ADDRESS_MODE_BORDER, HIP_TR_ADDRESS_MODE_BORDER, HIP_TR_ADDRESS_MODE_BORDER]
        borderColor: [0.25, 0.5, 0.75, 1.0]
    then:
      - check: pTexDesc.borderColor == driver_sampler.borderColor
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
      driver_sampler: {mipmapFilterMode: HIP_TR_FILTER_MODE_LINEAR, minMipmapLevelClamp: 1.0, maxMipmapLevelClamp: 2.0}
    then:
      - check: pTexDesc.mipmapFilterMode == HIP_TR_FILTER_MODE_LINEAR
      - check: pTexDesc.minMipmapLevelClamp == 1 and pTexDesc.maxMipmapLevelClamp == 2
  every-edge:
    given:
      driver_sampler:
        addressMode: [HIP_TR_ADDRESS_MODE_MIRROR, HIP_TR_ADDRESS_MODE_WRAP, HIP_TR_ADDRESS_MODE_BORDER]
        flags: HIP_TRSF_NORMALIZED_COORDINATES
    then:
      - check: pTexDesc.addressMode == driver_sampler.addressMode

negative:
  null-output:
    args: {pTexDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {texObject: null}
    expect: hipErrorInvalidValue

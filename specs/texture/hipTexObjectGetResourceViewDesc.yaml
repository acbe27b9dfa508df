api: hipTexObjectGetResourceViewDesc
summary: Gives the format in which a texture sees its array, in the driver's terms.

given:
  texture: hipCreateTextureObject(_, over_image, sampler, view)

args:
  pResViewDesc: _
  texObject: texture

then: &checks
  - check: pResViewDesc.format == driver_view.format
  - check: pResViewDesc.width == 16 and pResViewDesc.height == 8 and pResViewDesc.depth == 0
  - check: pResViewDesc.firstMipmapLevel == 0 and pResViewDesc.lastMipmapLevel == 0
  - check: pResViewDesc.firstLayer == 0 and pResViewDesc.lastLayer == 0

include:
  - on-each-device
  - texture-resources
  - driver-texture-resources
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  among-others:
    given:
      plain: {filterMode: hipFilterModePoint}
      later: each(i, 20, hipCreateTextureObject(_, over_line, plain, null))
    before:
      - hipDestroyTextureObject(later[0])
  every-view:
    params: {texel: every-view-format}
    given:
      stored:
        Width: 16
        Height: 8
        Format: unsigned[texel.bits / 16]
        NumChannels: texel.count
      unsigned: [HIP_AD_FORMAT_UNSIGNED_INT8, HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_UNSIGNED_INT32]
      image: hipArrayCreate(_, stored)
      view: {format: texel.runtime, width: 16, height: 8}
    then:
      - check: pResViewDesc.format == texel.driver
  some-layers:
    given:
      image: hipMalloc3DArray(_, channels, layers, hipArrayLayered)
      view: {format: hipResViewFormatFloat1, width: 16, height: 8, depth: 4, firstLayer: 1, lastLayer: 2}
    then:
      - check: pResViewDesc.depth == 4 and pResViewDesc.firstLayer == 1 and pResViewDesc.lastLayer == 2

negative:
  null-output:
    args: {pResViewDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {texObject: null}
    expect: hipErrorInvalidValue

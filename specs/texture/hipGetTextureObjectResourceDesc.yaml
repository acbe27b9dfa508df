api: hipGetTextureObjectResourceDesc
summary: Gives the memory that a texture reads.

given:
  resource: over_image
  texture: hipCreateTextureObject(_, resource, sampler, null)

args:
  pResDesc: _
  textureObject: texture

then: &checks
  - check: pResDesc.resType == hipResourceTypeArray
  - check: pResDesc.res.array.array == image

include:
  - on-each-device
  - texture-resources
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  linear:
    given: {resource: over_line}
    then:
      - check: pResDesc.resType == hipResourceTypeLinear
      - check: pResDesc.res.linear == over_line.res.linear
  pitched:
    given: {resource: over_rows}
    then:
      - check: pResDesc.resType == hipResourceTypePitch2D
      - check: pResDesc.res.pitch2D == over_rows.res.pitch2D
  among-others:
    given:
      plain: {filterMode: hipFilterModePoint}
      later: each(i, 20, hipCreateTextureObject(_, over_line, plain, null))
    before:
      - hipDestroyTextureObject(later[0])

negative:
  null-output:
    args: {pResDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {textureObject: null}
    expect: hipErrorInvalidValue

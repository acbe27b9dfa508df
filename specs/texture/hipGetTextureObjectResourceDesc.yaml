api: hipGetTextureObjectResourceDesc
summary: Gives the memory that a texture reads.
include: [texture-resources]

given:
  resource: over_image

args:
  pResDesc: _
  textureObject: hipCreateTextureObject(_, resource, sampler, null)

then:
  - check: pResDesc.resType == hipResourceTypeArray
  - check: pResDesc.res.array.array == image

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

negative:
  null-output:
    args: {pResDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {textureObject: null}
    expect: hipErrorInvalidValue

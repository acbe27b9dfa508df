api: hipGetTextureObjectResourceViewDesc
summary: Gives the format in which a texture sees its array.
include: [texture-resources]

params:
  seen:
    uchar4: hipResViewFormatUnsignedChar4
    short2: hipResViewFormatSignedShort2
    float: hipResViewFormatFloat1

given:
  view: {format: seen, width: 16, height: 8}

args:
  pResViewDesc: _
  textureObject: hipCreateTextureObject(_, over_image, sampler, view)

then:
  - check: pResViewDesc == view

negative:
  null-output:
    args: {pResViewDesc: null}
    expect: hipErrorInvalidValue
    bugs: [nvidia-texture-view-null-output]
  null-texture:
    args: {textureObject: null}
    expect: hipErrorInvalidValue

api: hipTexObjectGetResourceViewDesc
summary: Gives the format in which a texture sees its array, in the driver's terms.
include: [texture-resources, driver-texture-resources]

args:
  pResViewDesc: _
  texObject: hipCreateTextureObject(_, over_image, sampler, view)

then:
  - check: pResViewDesc.format == driver_view.format
  - check: pResViewDesc.width == 16 and pResViewDesc.height == 8 and pResViewDesc.depth == 0
  - check: pResViewDesc.firstMipmapLevel == 0 and pResViewDesc.lastMipmapLevel == 0
  - check: pResViewDesc.firstLayer == 0 and pResViewDesc.lastLayer == 0

negative:
  null-output:
    args: {pResViewDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {texObject: null}
    expect: hipErrorInvalidValue

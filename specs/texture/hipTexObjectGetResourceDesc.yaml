api: hipTexObjectGetResourceDesc
summary: Gives the memory that a texture reads, in the driver's terms.
include: [texture-resources, driver-texture-resources]

given:
  resource: over_image

args:
  pResDesc: _
  texObject: hipCreateTextureObject(_, resource, sampler, null)

then:
  - check: pResDesc.resType == HIP_RESOURCE_TYPE_ARRAY
  - check: pResDesc.res.array.hArray == image

cases:
  linear:
    given: {resource: over_line}
    then:
      - check: pResDesc.resType == HIP_RESOURCE_TYPE_LINEAR
      - check: pResDesc.res.linear == driver_line.res.linear
  pitched:
    given: {resource: over_rows}
    then:
      - check: pResDesc.resType == HIP_RESOURCE_TYPE_PITCH2D
      - check: pResDesc.res.pitch2D == driver_rows.res.pitch2D
  flags-are-zero:
    summary: Creating a texture requires that, so the description can be used again.
    then:
      - check: pResDesc.flags == 0
    bugs: [amd-texture-flags-unset]

negative:
  null-output:
    args: {pResDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {texObject: null}
    expect: hipErrorInvalidValue

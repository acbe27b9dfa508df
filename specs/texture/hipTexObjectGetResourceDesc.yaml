api: hipTexObjectGetResourceDesc
summary: Gives the memory that a texture reads, in the driver's terms.

given:
  resource: over_image
  texture: hipCreateTextureObject(_, resource, sampler, null)

args:
  pResDesc: _
  texObject: texture

then: &checks
  - check: pResDesc.resType == HIP_RESOURCE_TYPE_ARRAY
  - check: pResDesc.res.array.hArray == image

include:
  - on-each-device
  - texture-resources
  - driver-texture-resources
  - harmless-during-capture
  - repeatable: {checks: *checks}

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
        name: flags-are-zero
    bugs: [amd-texture-flags-unset]
  among-others:
    given:
      plain: {filterMode: hipFilterModePoint}
      later: each(i, 20, hipCreateTextureObject(_, over_line, plain, null))
    before:
      - hipDestroyTextureObject(later[0])
  every-format:
    params:
      texel:
        i8: {bits: 8, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT8}
        u16: {bits: 16, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT16}
        i32: {bits: 32, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT32}
        f16: {bits: 16, kind: hipChannelFormatKindFloat, format: HIP_AD_FORMAT_HALF}
      is_linear: [true, false]
    given:
      channels: {x: texel.bits, y: texel.bits, f: texel.kind}
      element: {format: texel.format, count: 2}
      resource: over_line if is_linear else over_rows
    then:
      - check: pResDesc.res.linear == driver_line.res.linear if is_linear else
               pResDesc.res.pitch2D == driver_rows.res.pitch2D

negative:
  null-output:
    args: {pResDesc: null}
    expect: hipErrorInvalidValue
  null-texture:
    args: {texObject: null}
    expect: hipErrorInvalidValue

api: hipCreateSurfaceObject
summary: Makes a surface over an array.
tags: [surface]

params:
  extent:
    2d: {width: 16, height: 8}
    1d: {width: 16}
    3d: {width: 16, height: 8, depth: 4}

given:
  image: hipMalloc3DArray(_, channels, extent, hipArraySurfaceLoadStore)

args:
  pSurfObject: _
  pResDesc: over_image

then: &checks
  - check: pSurfObject != null and not untouched(pSurfObject)
  - check: pSurfObject != hipCreateSurfaceObject(_, over_image)
  - hipDestroySurfaceObject(pSurfObject)

include:
  - on-each-device
  - texture-resources
  - repeatable: {checks: *checks}
omit: [from-another-device]

cases:
  ordinary-array:
    given:
      image: array(4, 16, 8)

negative:
  null-output:
    args: {pSurfObject: null}
    expect: hipErrorInvalidValue
  null-resource:
    args: {pResDesc: null}
    expect: hipErrorInvalidValue
  null-array:
    args: {pResDesc.res.array.array: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  linear-memory:
    args: {pResDesc: over_line}
    expect: hipErrorInvalidValue
  pitched-memory:
    args: {pResDesc: over_rows}
    expect: hipErrorInvalidValue
  array-called-something-else:
    args: {pResDesc.resType: hipResourceTypeLinear}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}

unobservable:
  ignore pResDesc.res.linear.*: Only an array can be a surface.
  ignore pResDesc.res.pitch2D.*: Only an array can be a surface.
  ignore pResDesc.res.mipmap.*: Only an array can be a surface.

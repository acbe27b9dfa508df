api: hipTexRefSetMipmappedArray
summary: Binds a texture reference to a mipmapped array.
include: [on-each-device, texture-reference, binds-a-texture-reference]
tags: [mipmap]
omit: [from-another-device]

given:
  element: {x: 32, f: hipChannelFormatKindFloat}
  shape: {width: 32, height: 16}
  chain: hipMallocMipmappedArray(_, element, shape, 3, 0)

args:
  texRef: t
  mipmappedArray: chain
  Flags: HIP_TRSA_OVERRIDE_FORMAT

then:
  - check: hipTexRefGetMipMappedArray(_, t) == chain

negative:
  null-mipmapped-array:
    args: {mipmappedArray: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA's driver counts a null reference or array as a bad handle, and AMD's runtime as a missing argument.
  no-flag:
    requires: [amd]  # CUDA documents the same rule, and lets the call through.
    args: {Flags: 0}
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {Flags: 2}
    expect: hipErrorInvalidValue

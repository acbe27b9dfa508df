api: hipBindTextureToMipmappedArray
summary: Binds a program's texture reference to a mipmapped array.
include: [program-texture, binds-a-program-texture]
tags: [mipmap]

given:
  shape: {width: 32, height: 16}
  chain: hipMallocMipmappedArray(_, floats, shape, 3, 0)

setup:
  - hipTexRefSetFlags(t, HIP_TRSF_NORMALIZED_COORDINATES)

args:
  tex: t
  mipmappedArray: chain
  desc: floats

then:
  - check: hipTexRefGetMipMappedArray(_, t) == chain

cases:
  # This needs no mipmaps, which AMD lacks on Linux, and so has no valid call for a control.
  null-mipmapped-array:
    given: {chain: null}
    expect: hipErrorInvalidValue

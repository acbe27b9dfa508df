api: hipTexRefGetMipMappedArray
summary: Gives the mipmapped array to which a texture reference is bound.
tags: [mipmap]

given:
  element: {x: 32, f: hipChannelFormatKindFloat}
  shape: {width: 32, height: 16}
  chain: hipMallocMipmappedArray(_, element, shape, 3, 0)

setup:
  - hipTexRefSetMipmappedArray(t, chain, HIP_TRSA_OVERRIDE_FORMAT)

args:
  pArray: _
  texRef: t

then: &checks
  - check: pArray == chain

include:
  - on-each-device
  - texture-reference
  - reads-a-texture-setting: {output: pArray}
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-pArray:
    requires: [amd]  # CUDA stores through it, and lists no code for null.
  never-bound:
    args: {texRef: bystander}
    expect: hipErrorInvalidValue
  bound-to-an-array:
    before:
      - hipTexRefSetArray(t, array(4, 8, 8), HIP_TRSA_OVERRIDE_FORMAT)
    expect: hipErrorInvalidValue

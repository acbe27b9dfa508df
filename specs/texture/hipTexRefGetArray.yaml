api: hipTexRefGetArray
summary: Gives the array to which a texture reference is bound.

given:
  texels: array(4, 16, 8)

setup:
  - hipTexRefSetArray(t, texels, HIP_TRSA_OVERRIDE_FORMAT)

args:
  pArray: _
  texRef: t

then: &checks
  - check: pArray == texels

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
  bound-to-memory:
    before:
      - hipTexRefSetAddress(_, t, buffer(device, 1KiB), 1KiB)
    expect: hipErrorInvalidValue

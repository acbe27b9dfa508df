api: hipTexRefGetFlags
summary: Gives how a texture reference converts coordinates and texels.

params:
  integers: [HIP_TRSF_READ_AS_INTEGER, 0]
  normalized: [0, HIP_TRSF_NORMALIZED_COORDINATES]
  srgb: [0, HIP_TRSF_SRGB]

setup:
  - hipTexRefSetFlags(t, integers | normalized | srgb)

args:
  pFlags: _
  texRef: t

then: &checks
  - check: pFlags == integers | normalized | srgb

include:
  - on-each-device
  - texture-reference
  - reads-a-texture-setting: {output: pFlags}
  - harmless-during-capture
  - repeatable: {checks: *checks}

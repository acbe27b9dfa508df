api: hipTexRefSetFlags
summary: Sets how a texture reference converts coordinates and texels.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'flags'"}
  - harmless-during-capture

params:
  integers: [HIP_TRSF_READ_AS_INTEGER, 0]
  normalized: [0, HIP_TRSF_NORMALIZED_COORDINATES]
  srgb: [0, HIP_TRSF_SRGB]

# Each flag starts the other way round.
setup:
  - hipTexRefSetFlags(t, (integers | normalized | srgb) ^
    (HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB))

args:
  texRef: t
  Flags: integers | normalized | srgb

then:
  - check: hipTexRefGetFlags(_, t) == Flags

negative:
  unknown-flag:
    args: {Flags: 0x8000}
    expect: {nvidia: hipErrorInvalidValue, default: any}
    differs: AMD's runtime stores a texture reference's setting without looking at it. CUDA checks this one.

api: hipTexRefSetFormat
summary: Sets the type of the texels that a texture reference reads from linear memory.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'format'"}
  - harmless-during-capture

params:
  format: [HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_UNSIGNED_INT8, HIP_AD_FORMAT_UNSIGNED_INT32,
           HIP_AD_FORMAT_SIGNED_INT8, HIP_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT32, HIP_AD_FORMAT_HALF,
           HIP_AD_FORMAT_FLOAT]
  channels: [4, 1, 2]

args:
  texRef: t
  fmt: format
  NumPackedComponents: channels

then:
  - let:
      kept: hipTexRefGetFormat(_, _, t)
  - check: kept.pFormat == fmt and kept.pNumChannels == NumPackedComponents

negative:
  three-channels:
    args: {NumPackedComponents: 3}
    expect: {nvidia: hipErrorInvalidValue, default: any}
    differs: AMD's runtime stores a texture reference's setting without looking at it. CUDA checks this one.

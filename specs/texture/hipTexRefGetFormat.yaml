api: hipTexRefGetFormat
summary: Gives the type of the texels of a texture reference.

params:
  format: [HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_UNSIGNED_INT8, HIP_AD_FORMAT_UNSIGNED_INT32,
           HIP_AD_FORMAT_SIGNED_INT8, HIP_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT32, HIP_AD_FORMAT_HALF,
           HIP_AD_FORMAT_FLOAT]
  channels: [4, 1, 2]

setup:
  - hipTexRefSetFormat(t, format, channels)

args:
  pFormat: _
  pNumChannels: _
  texRef: t

then: &checks
  - check: pFormat == format and pNumChannels == channels

include:
  - on-each-device
  - texture-reference
  - reads-a-texture-setting: {output: pFormat, on_nvidia: hipSuccess}
  - reads-a-texture-setting: {output: pNumChannels, on_nvidia: hipSuccess}
  - harmless-during-capture
  - repeatable: {checks: *checks}

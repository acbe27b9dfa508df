api: hipTexRefSetMipmapFilterMode
summary: Sets whether a texture reference blends the levels of a mipmapped array.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'mipmap filter'"}
  - harmless-during-capture

params:
  mode: [hipFilterModeLinear, hipFilterModePoint]

setup:
  - hipTexRefSetMipmapFilterMode(t, hipFilterModePoint if mode == hipFilterModeLinear else hipFilterModeLinear)

args:
  texRef: t
  fm: mode

then:
  # AMD's function for reading it back is always refused, but there the struct is the program's to read.
  - check: fm == (t[0].mipmapFilterMode if amd else hipTexRefGetMipmapFilterMode(_, t))

negative:
  unknown-mode:
    args: {fm: 99}
    expect: {nvidia: hipErrorInvalidValue, default: any}
    differs: AMD's runtime stores a texture reference's setting without looking at it. CUDA checks this one.

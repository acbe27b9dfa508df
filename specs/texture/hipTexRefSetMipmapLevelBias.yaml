api: hipTexRefSetMipmapLevelBias
summary: Sets what a texture reference adds to the level that it would read.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'bias'"}
  - harmless-during-capture

params:
  shift: [1.5, -0.25]

args:
  texRef: t
  bias: shift

then:
  # AMD's function for reading it back is always refused, but there the struct is the program's to read.
  - check: bias == (t[0].mipmapLevelBias if amd else hipTexRefGetMipmapLevelBias(_, t))

api: hipTexRefSetMipmapLevelClamp
summary: Sets the lowest and the highest level that a texture reference reads.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'clamp'"}
  - harmless-during-capture

params:
  levels:
    range: {least: 0.5, most: 3.25}
    one: {least: 2.0, most: 2.0}

args:
  texRef: t
  minMipMapLevelClamp: levels.least
  maxMipMapLevelClamp: levels.most

then:
  # AMD's function for reading it back is always refused, but there the struct is the program's to read.
  - check:
      - levels.least == (t[0].minMipmapLevelClamp if amd else hipTexRefGetMipmapLevelClamp(_, _, t).pminMipmapLevelClamp)
      - levels.most == (t[0].maxMipmapLevelClamp if amd else hipTexRefGetMipmapLevelClamp(_, _, t).pmaxMipmapLevelClamp)

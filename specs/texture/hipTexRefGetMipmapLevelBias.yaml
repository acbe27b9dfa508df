api: hipTexRefGetMipmapLevelBias
summary: Gives what a texture reference adds to the level that it would read.

params:
  shift: [1.5, -0.25]

setup:
  - hipTexRefSetMipmapLevelBias(t, shift)

args:
  pbias: _
  texRef: t

then:
  - check: pbias == shift

include:
  - texture-reference
  - reads-a-texture-setting: {output: pbias, works: nvidia}

bugs: [amd-texture-mipmap-query-refused]

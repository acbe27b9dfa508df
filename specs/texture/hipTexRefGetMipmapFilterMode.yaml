api: hipTexRefGetMipmapFilterMode
summary: Gives whether a texture reference blends the levels of a mipmapped array.

params:
  mode: [hipFilterModeLinear, hipFilterModePoint]

setup:
  - hipTexRefSetMipmapFilterMode(t, mode)
  - hipTexRefSetFilterMode(t, hipFilterModePoint if mode == hipFilterModeLinear else hipFilterModeLinear)

args:
  pfm: _
  texRef: t

then:
  - check: pfm == mode

include:
  - texture-reference
  - reads-a-texture-setting: {output: pfm, works: nvidia}

bugs: [amd-texture-mipmap-query-refused]

api: hipTexRefGetMipmapLevelClamp
summary: Gives the lowest and the highest level that a texture reference reads.

params:
  levels:
    range: {least: 0.5, most: 3.25}
    one: {least: 2.0, most: 2.0}

setup:
  - hipTexRefSetMipmapLevelClamp(t, levels.least, levels.most)

args:
  pminMipmapLevelClamp: _
  pmaxMipmapLevelClamp: _
  texRef: t

then:
  - check: pminMipmapLevelClamp == levels.least and pmaxMipmapLevelClamp == levels.most

include:
  - texture-reference
  - reads-a-texture-setting: {output: pminMipmapLevelClamp, works: nvidia}
  - reads-a-texture-setting: {output: pmaxMipmapLevelClamp, works: nvidia}

bugs: [amd-texture-mipmap-query-refused]

api: hipTexRefGetMaxAnisotropy
summary: Gives the greatest anisotropy with which a texture reference filters.

params:
  ratio: [4, 1, 16]

setup:
  - hipTexRefSetMaxAnisotropy(t, ratio)

args:
  pmaxAnsio: _
  texRef: t

then:
  - check: pmaxAnsio == ratio

include:
  - texture-reference
  - reads-a-texture-setting:
      output: pmaxAnsio
      works: nvidia or since(6, 4)

bugs: [amd-texture-anisotropy-query-refused]

api: hipTexRefSetMaxAnisotropy
summary: Sets the greatest anisotropy with which a texture reference filters.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'anisotropy'"}
  - harmless-during-capture

params:
  ratio: [4, 1, 16]

args:
  texRef: t
  maxAniso: ratio

then:
  # HIP 6.3's function for reading it back is always refused, but on AMD the struct is the program's to read.
  - check: maxAniso == (t[0].maxAnisotropy if amd else hipTexRefGetMaxAnisotropy(_, t))

api: hipTexRefSetFilterMode
summary: Sets whether a texture reference blends neighbouring texels.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'filter'"}
  - harmless-during-capture

params:
  mode: [hipFilterModeLinear, hipFilterModePoint]

setup:
  - hipTexRefSetFilterMode(t, hipFilterModePoint if mode == hipFilterModeLinear else hipFilterModeLinear)

args:
  texRef: t
  fm: mode

then:
  - check: hipTexRefGetFilterMode(_, t) == fm

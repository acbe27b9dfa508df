api: hipTexRefGetFilterMode
summary: Gives whether a texture reference blends neighbouring texels.

params:
  mode: [hipFilterModeLinear, hipFilterModePoint]

setup:
  - hipTexRefSetFilterMode(t, mode)
  - hipTexRefSetMipmapFilterMode(t, hipFilterModePoint if mode == hipFilterModeLinear else hipFilterModeLinear)

args:
  pfm: _
  texRef: t

then: &checks
  - check: pfm == mode

include:
  - on-each-device
  - texture-reference
  - reads-a-texture-setting: {output: pfm}
  - harmless-during-capture
  - repeatable: {checks: *checks}

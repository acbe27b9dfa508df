api: hipTexRefSetBorderColor
summary: Sets the colour that a texture reference reads beyond its edges.
include:
  - texture-reference
  - sets-a-texture-setting: {setting: "'border'"}

params:
  colour:
    mixed: [0.25, 0.5, 0.75, 1.0]
    beyond-one: [-1.0, 0.0, 2.0, 100.0]

args:
  texRef: t
  pBorderColor: colour

then:
  - check: hipTexRefGetBorderColor(out([9.0, 9.0, 9.0, 9.0]), t) == colour
    name: colour-is-kept

bugs: [amd-border-color-not-kept]

cases:
  changes-nothing-else:
    then: []

negative:
  null-reference:
    then: []
  null-colour:
    args: {pBorderColor: null}
    then: []
    expect: hipErrorInvalidValue

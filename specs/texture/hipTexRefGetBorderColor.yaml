api: hipTexRefGetBorderColor
summary: Gives the colour that a texture reference reads beyond its edges.

params:
  colour:
    mixed: [0.25, 0.5, 0.75, 1.0]
    beyond-one: [-1.0, 0.0, 2.0, 100.0]

setup:
  - hipTexRefSetBorderColor(t, colour)

args:
  pBorderColor: out([9.0, 9.0, 9.0, 9.0])
  texRef: t

then:
  - check: pBorderColor == colour
    name: colour-is-kept

include:
  - texture-reference
  - reads-a-texture-setting: {output: pBorderColor}

bugs: [amd-border-color-not-kept]

api: hipTexRefSetAddressMode
summary: Sets what a texture reference reads beyond the edges of one dimension.
include:
  - on-each-device
  - texture-reference
  - sets-a-texture-setting: {setting: "'addressing'"}
  - harmless-during-capture

params:
  mode: [hipAddressModeMirror, hipAddressModeWrap, hipAddressModeClamp, hipAddressModeBorder]
  axis: [1, 0, 2]

setup:
  - for: {i: 3}
    steps:
      - hipTexRefSetAddressMode(t, i, (mode + 1) % 4)

args:
  texRef: t
  dim: axis
  am: mode

then:
  - for: {i: 3}
    steps:
      # AMD's function reads back only two dimensions, but there the struct is the program's to read.
      - let:
          kept: t[0].addressMode[i] if amd and i == 2 else hipTexRefGetAddressMode(_, t, i)
      - check: kept == (am if i == dim else (mode + 1) % 4)

negative:
  no-such-dimension:
    params: {number: [-1, 3]}
    args: {dim: number}
    expect: hipErrorInvalidValue

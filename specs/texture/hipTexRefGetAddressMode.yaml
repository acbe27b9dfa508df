api: hipTexRefGetAddressMode
summary: Gives what a texture reference reads beyond the edges of one dimension.

params:
  mode: [hipAddressModeMirror, hipAddressModeWrap, hipAddressModeClamp, hipAddressModeBorder]
  axis: [1, 0, 2]

setup:
  - for: {i: 3}
    steps:
      - hipTexRefSetAddressMode(t, i, (mode + 1) % 4)
  - hipTexRefSetAddressMode(t, axis, mode)

args:
  pam: _
  texRef: t
  dim: axis

then: &checks
  - check: pam == mode

include:
  - on-each-device
  - texture-reference
  - reads-a-texture-setting: {output: pam}
  - harmless-during-capture
  - repeatable: {checks: *checks}

bugs:
  - {id: amd-third-address-mode-unreadable, when: axis == 2}

negative:
  no-such-dimension:
    params: {number: [-1, 3]}
    args: {dim: number}
    expect: hipErrorInvalidValue

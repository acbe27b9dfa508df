api: hipGetTextureReference
summary: Gives the texture reference that a program's symbol stands for.
include: [on-each-device, program-texture, harmless-during-capture]
omit: [given.t]

args:
  texref: _
  symbol: host_symbol('tex')

then:
  - check: texref == symbol

negative:
  null-output:
    args: {texref: null}
    expect: hipErrorInvalidValue

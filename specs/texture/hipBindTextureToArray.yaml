api: hipBindTextureToArray
summary: Binds a program's texture reference to an array, which it reads with the reference's settings.
include: [on-each-device, program-texture, binds-a-program-texture]
omit: [from-another-device]

params:
  rows: [8, 0]
  filter: [hipFilterModeLinear, hipFilterModePoint]

given:
  texels: hipMallocArray(_, floats, 16, rows, hipArrayDefault)

setup:
  - hipTexRefSetFilterMode(t, filter)

args:
  tex: t
  array: texels
  desc: floats

then:
  - check: hipTexRefGetArray(_, t) == texels
  - check: hipGetTextureObjectTextureDesc(_, t[0].textureObject).filterMode == filter
  - check: hipGetTextureObjectResourceViewDesc(_, t[0].textureObject).format == hipResViewFormatFloat1

negative:
  null-array:
    args: {array: null}
    expect: hipErrorInvalidValue

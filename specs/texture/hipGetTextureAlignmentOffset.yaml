api: hipGetTextureAlignmentOffset
summary: Gives the offset that binding a program's texture reference gave.
include: [on-each-device, program-texture]

given:
  line: buffer(device, 1KiB)

setup:
  - let:
      given_at_binding: hipBindTexture(_, t, line, floats, line.size)

args:
  offset: _
  texref: t

then:
  - check: offset == given_at_binding

negative:
  null-output:
    args: {offset: null}
    expect: hipErrorInvalidValue
  null-reference:
    args: {texref: null}
    expect:
      since(7, 0): [hipErrorInvalidTexture, hipErrorInvalidValue]  # The change log names the one, and the header the other.
      default: hipErrorInvalidValue

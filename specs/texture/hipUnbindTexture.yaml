api: hipUnbindTexture
summary: Ends the binding of a program's texture reference, and leaves its memory alone.
include: [on-each-device, program-texture]
omit: [from-another-device]

given:
  line: buffer(device, 1KiB)

setup:
  - hipBindTexture(_, t, line, floats, line.size)

args:
  tex: t

then:
  - check: t[0].textureObject == null
  - do: hipTexRefGetAddress(_, t)
    expect: hipErrorInvalidValue

cases:
  not-bound:
    setup: []
  twice:
    steps: [call, call]
  bound-again:
    then:
      - hipBindTexture(_, t, line + 256, floats, 256)
      - check: hipTexRefGetAddress(_, t) == line + 256

negative:
  null-reference:
    args: {tex: null}
    expect: hipErrorInvalidValue

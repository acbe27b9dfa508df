api: hipBindTexture2D
summary: Binds a program's texture reference to rows of device memory.
include: [on-each-device, program-texture, binds-a-program-texture]
omit: [from-another-device]

params:
  channels: {one: 0, two: 32}

given:
  rows: pitched(device, 256, 8)

args:
  offset: _
  tex: t
  devPtr: rows
  desc: {x: 32, y: channels, f: hipChannelFormatKindFloat}
  width: 12
  height: 7
  pitch: rows.pitch

then:
  - let:
      bound: hipGetTextureObjectResourceDesc(_, t[0].textureObject).res.pitch2D
  - check:
      - bound.devPtr == devPtr and bound.desc == desc
      - bound.width == width and bound.height == height and bound.pitchInBytes == pitch

cases:
  aligned:
    after:
      - check: offset == 0
  without-offset:
    args: {offset: null}
    bugs: [amd-texture-null-offset-crashes]
  unaligned:
    summary: The texture starts at the aligned address below, and the offset says how far below that is.
    args: {devPtr: rows + 8}
    then:
      - check: offset == 8
    bugs: [amd-texture-offset-rounds-up]

negative:
  null-reference:
    expect: [hipErrorInvalidValue, hipErrorInvalidSymbol, hipErrorNotFound]
    bugs: [amd-null-texture-reference-code]
  unaligned-without-offset:
    args: {offset: null, devPtr: rows + 4}
    expect: hipErrorInvalidValue
  null-memory:
    args: {devPtr: null}
    expect:
      since(7, 0): [hipErrorNotFound, hipErrorInvalidValue]  # The change log names the one, and the header the other.
      default: hipErrorInvalidValue
  bad-pitch:
    params: {bytes: [0, 252]}
    args: {pitch: bytes}
    expect: hipErrorInvalidValue
    bugs:
      - {id: amd-texture-zero-pitch-bound, when: bytes == 0}
  too-wide:
    args: {width: 1 << 30}
    expect: hipErrorInvalidValue
  too-high:
    args: {height: 1 << 30}
    expect: hipErrorInvalidValue

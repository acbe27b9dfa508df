api: hipTexRefSetAddress2D
summary: Binds a texture reference to rows of device memory.
include: [on-each-device, texture-reference, binds-a-texture-reference]
omit: [from-another-device]

params:
  channels: [1, 4]

given:
  rows: pitched(device, 256, 8)

args:
  texRef: t
  desc: {Width: 12, Height: 7, Format: HIP_AD_FORMAT_FLOAT, NumChannels: channels}
  dptr: rows
  Pitch: rows.pitch

then:
  - check: hipTexRefGetAddress(_, t) == dptr
  - if: amd
    steps:
      - let:
          bound: hipGetTextureObjectResourceDesc(_, t[0].textureObject).res.pitch2D
      - check:
          - bound.width == desc.Width and bound.height == desc.Height and bound.pitchInBytes == Pitch
          - bound.desc.x == 32 and bound.desc.w == (32 if channels == 4 else 0)

negative:
  null-descriptor:
    args: {desc: null}
    expect: hipErrorInvalidValue
  null-memory:
    args: {dptr: null}
    then: []
    expect:
      nvidia: hipSuccess
      default: hipErrorInvalidValue
    differs: CUDA binds a texture reference to a null address. AMD's runtime refuses it, as it does for a texture object.
  unaligned-memory:
    args: {dptr: rows + 4}
    expect: hipErrorInvalidValue
  unaligned-pitch:
    args: {Pitch: rows.pitch - 4}
    expect: hipErrorInvalidValue
  too-wide:
    args: {desc.Width: 1 << 30}
    expect: hipErrorInvalidValue
  too-high:
    args: {desc.Height: 1 << 30}
    expect: hipErrorInvalidValue

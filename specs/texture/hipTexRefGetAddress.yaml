api: hipTexRefGetAddress
summary: Gives the device memory to which a texture reference is bound.

params:
  bound: {line: 1, rows: 2}

given:
  rows: pitched(device, 256, 8)
  layout: {Width: 12, Height: 7, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}

setup:
  - if: bound == 1
    steps:
      - hipTexRefSetAddress(_, t, rows, 1KiB)
  - if: bound == 2
    steps:
      - hipTexRefSetAddress2D(t, layout, rows, rows.pitch)

args:
  dev_ptr: _
  texRef: t

then: &checks
  - check: dev_ptr == rows

include:
  - on-each-device
  - texture-reference
  - reads-a-texture-setting: {output: dev_ptr, on_nvidia: hipSuccess}
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  never-bound:
    args: {texRef: bystander}
    expect: hipErrorInvalidValue
  bound-to-an-array:
    before:
      - hipTexRefSetArray(t, array(4, 8, 8), HIP_TRSA_OVERRIDE_FORMAT)
    expect: hipErrorInvalidValue

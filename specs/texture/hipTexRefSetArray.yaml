api: hipTexRefSetArray
summary: Binds a texture reference to an array, whose format it takes.
include:
  - on-each-device
  - texture-reference
  - binds-a-texture-reference: {reference: tex}
omit: [from-another-device]

params:
  shape:
    rectangle: {height: 8, depth: 0}
    line: {height: 0, depth: 0}
    box: {height: 8, depth: 4}

given:
  texels: array(8, 16, shape.height, shape.depth)

args:
  tex: t
  array: texels
  flags: HIP_TRSA_OVERRIDE_FORMAT

then:
  - check: hipTexRefGetArray(_, t) == texels

cases:
  takes-the-format:
    then:
      - let:
          format: hipTexRefGetFormat(_, _, t)
      - check: format.pFormat == HIP_AD_FORMAT_UNSIGNED_INT32 and format.pNumChannels == 2
        name: has-the-arrays-format
    bugs: [amd-texture-reference-keeps-format]

negative:
  null-array:
    args: {array: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA's driver counts a null reference or array as a bad handle, and AMD's runtime as a missing argument.
  no-flag:
    requires: [amd]  # CUDA documents the same rule, and lets the call through.
    args: {flags: 0}
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {flags: 2}
    expect: hipErrorInvalidValue

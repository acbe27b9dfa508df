group: sets-a-texture-setting
summary: The call changes one setting of the texture reference `t`, and no other. It needs `texture-reference`.
takes:
  - setting  # the name under which it stands below, as text
  - reference: texRef

cases:
  changes-nothing-else:
    before:
      - for: {i: 2}
        steps:
          - let:
              either: t if i == 0 else bystander
          - hipTexRefSetFilterMode(either, hipFilterModeLinear if $setting != 'filter' else hipFilterModePoint)
          - hipTexRefSetFlags(either, HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB)
          - hipTexRefSetFormat(either, HIP_AD_FORMAT_SIGNED_INT8, 2)
          - hipTexRefSetAddressMode(either, 0, hipAddressModeBorder)
          - hipTexRefSetAddressMode(either, 1, hipAddressModeMirror)
          - hipTexRefSetMaxAnisotropy(either, 3)
    after:
      - for: {i: 2}
        steps:
          - let:
              either: t if i == 0 else bystander
              changed: $setting if i == 0 else 'none'
          - check:
              - changed == 'filter' or
                hipTexRefGetFilterMode(_, either) == (hipFilterModeLinear if $setting != 'filter' else hipFilterModePoint)
              - changed == 'flags' or hipTexRefGetFlags(_, either) == HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB
              - changed == 'format' or hipTexRefGetFormat(_, _, either).pFormat == HIP_AD_FORMAT_SIGNED_INT8
              - changed == 'format' or hipTexRefGetFormat(_, _, either).pNumChannels == 2
              - changed == 'addressing' or hipTexRefGetAddressMode(_, either, 0) == hipAddressModeBorder
              - changed == 'addressing' or hipTexRefGetAddressMode(_, either, 1) == hipAddressModeMirror
              - changed == 'anisotropy' or (either[0].maxAnisotropy if amd else hipTexRefGetMaxAnisotropy(_, either)) == 3

negative:
  null-reference:
    args: {$reference: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA's driver counts a null reference or array as a bad handle, and AMD's runtime as a missing argument.

group: binds-a-texture-reference
summary: The call binds `t` to something new, whatever it was bound to. It needs `texture-reference`.
takes:
  - reference: texRef

cases:
  replaces-memory:
    given:
      earlier: buffer(device, 1KiB)
    before:
      - hipTexRefSetAddress(_, t, earlier, earlier.size)
  replaces-an-array:
    given:
      earlier: array(4, 8, 8)
    before:
      - hipTexRefSetArray(t, earlier, HIP_TRSA_OVERRIDE_FORMAT)
  leaves-other-references:
    given:
      earlier: buffer(device, 1KiB)
    before:
      - hipTexRefSetAddress(_, bystander, earlier, earlier.size)
    after:
      - check: hipTexRefGetAddress(_, bystander) == earlier

negative:
  null-reference:
    args: {$reference: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA's driver counts a null reference or array as a bad handle, and AMD's runtime as a missing argument.

group: reads-a-texture-setting
summary: The call reads from the texture reference `t` into an output, and needs both.
takes:
  - output
  - on_nvidia: hipErrorInvalidValue  # what CUDA answers if the output is null
  - works: true                      # where a valid call succeeds, without which there is no control

negative:
  null-$output:
    requires: [$works]
    args: {$output: null}
    then: []
    expect: {nvidia: $on_nvidia, default: hipErrorInvalidValue}
    differs: CUDA's driver skips some outputs that are null. AMD's runtime needs each.
  null-reference:
    requires: [$works]
    args: {texRef: null}
    then: []
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA's driver counts a null reference or array as a bad handle, and AMD's runtime as a missing argument.

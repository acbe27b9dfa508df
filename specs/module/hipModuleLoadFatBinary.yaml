api: hipModuleLoadFatBinary
summary: Loads the current device's code object out of a container with one for each architecture.
omit: [from-another-device]

args:
  module: _
  fatbin: code_object

then: &checks
  - check: hipModuleGetFunction(_, module, 'hipspec_fill') != null
  - check: hipModuleGetGlobal(_, _, module, 'hipspec_global').bytes == 64

include:
  - on-each-device
  - from-threads
  - loads-a-module
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

given:
  # The simulator has only one image.
  code_object: kernel_image() if sim else kernel_image(arch = [arch])

cases:
  bare-code-object:
    args:
      fatbin: kernel_image()

negative:
  null-fatbin:
    args: {fatbin: null}
    expect: hipErrorInvalidValue

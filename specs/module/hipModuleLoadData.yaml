api: hipModuleLoadData
summary: Loads a code object from memory onto the current device.
omit: [from-another-device]

args:
  module: _
  image: code_object

then: &checks
  - check: hipModuleGetFunction(_, module, 'hipspec_fill') != null
  - check: hipModuleGetGlobal(_, _, module, 'hipspec_global').bytes == 64

include:
  - on-each-device
  - from-threads
  - loads-a-module
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

negative:
  null-image:
    args: {image: null}
    expect: hipErrorInvalidValue

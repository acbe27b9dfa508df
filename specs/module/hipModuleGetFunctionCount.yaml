api: hipModuleGetFunctionCount
summary: Counts a module's kernels.
tags: [module]

args:
  count: _
  mod: hipModuleLoadData(_, kernel_image())

then: &checks
  - check: count == 2

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {count: null}
    expect: hipErrorInvalidValue
  null-module:
    args: {mod: null}
    expect: hipErrorInvalidHandle

api: hipKernelGetName
summary: Gives the name of a library's kernel.

args: {name: _, kernel: found}

then: &checks
  - check: name == named

include:
  - on-each-device
  - kernel-of-a-library
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {name: null}
    expect: hipErrorInvalidValue
  null-kernel:
    expect: {nvidia: hipErrorInvalidValue}

api: hipCtxGetFlags
summary: Gives the current context's flags. AMD does not support it.
tags: [context]
skip_on: hipErrorNotSupported

args:
  flags: _

then:
  - check: flags & hipDeviceScheduleMask == hipGetDeviceFlags(_) & hipDeviceScheduleMask

negative:
  null-output:
    args: {flags: null}
    expect: hipErrorInvalidValue

api: hipExecutionCtxGetDevice
summary: Gives the device of a context.
include: [on-each-device, green-context, each-execution-context]

args:
  device: _
  ctx: context

then:
  - check: device == home

negative:
  null-output:
    args: {device: null}
    expect: hipErrorInvalidValue

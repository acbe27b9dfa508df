api: hipDeviceGetExecutionCtx
summary: Gives the context that has the whole of a device.
tags: [context]

args:
  ctx: _
  device: home

then: &checks
  - check: ctx == hipDeviceGetExecutionCtx(_, home)
  - check: hipExecutionCtxGetDevice(_, ctx) == home
  - check: hipExecutionCtxGetDevResource(ctx, _, hipDevResourceTypeSm).sm.smCount ==
      hipDeviceGetAttribute(_, hipDeviceAttributeMultiprocessorCount, home)

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {ctx: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {device: id}
    expect: hipErrorInvalidDevice

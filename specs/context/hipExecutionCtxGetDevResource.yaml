api: hipExecutionCtxGetDevResource
summary: Gives the processors that a context has.
include: [on-each-device, green-context, each-execution-context]

args:
  ctx: context
  resource: _
  type: hipDevResourceTypeSm

then:
  - check: resource.type == hipDevResourceTypeSm
  - check: resource.sm.smCount == (part if is_green else whole).sm.smCount

negative:
  null-output:
    args: {resource: null}
    expect: hipErrorInvalidValue
  no-such-type:
    args: {type: 99}
    expect: hipErrorInvalidResourceType

api: hipStreamGetDevResource
summary: Gives the processors on which a stream's work runs.
include: [on-each-device, green-context]

params:
  is_green: {green: true, ordinary: false}

args:
  hStream: hipExecutionCtxStreamCreate(_, green, 0, 0) if is_green else on(home, hipStreamCreate(_))
  resource: _
  type: hipDevResourceTypeSm

then:
  - check: resource.type == hipDevResourceTypeSm
  - check: resource.sm.smCount == (part if is_green else whole).sm.smCount

negative:
  null-output:
    args: {resource: null}
    expect: hipErrorInvalidValue
  type-of-no-stream:
    params: {asked: [hipDevResourceTypeWorkqueue, hipDevResourceTypeWorkqueueConfig]}
    args: {type: asked}
    expect: hipErrorInvalidResourceType

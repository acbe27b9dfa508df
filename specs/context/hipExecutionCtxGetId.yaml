api: hipExecutionCtxGetId
summary: Gives a number that no other context of the process has.
include: [on-each-device, green-context, each-execution-context]

args:
  ctx: context
  ctxId: _

then:
  - check: not untouched(ctxId)
  - check: ctxId == hipExecutionCtxGetId(context, _)
  - check: ctxId != hipExecutionCtxGetId(primary if is_green else green, _)

cases:
  never-given-again:
    then:
      - hipExecutionCtxDestroy(green)
      - check: ctxId != hipExecutionCtxGetId(hipGreenCtxCreate(_, hipDevResourceGenerateDesc(_, part, 1), home, 0), _)

negative:
  null-output:
    args: {ctxId: null}
    expect: hipErrorInvalidValue

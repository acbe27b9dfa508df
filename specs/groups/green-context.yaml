group: green-context
summary: A context `green` on a `part` of the processors of the device `home`, and that device's own context `primary`.
tags: [context]

given:
  whole: hipDeviceGetDevResource(home, _, hipDevResourceTypeSm)
  part: hipDevSmResourceSplitByCount(_, out(1), whole, null, 0, 8).result
  green: hipGreenCtxCreate(_, hipDevResourceGenerateDesc(_, part, 1), home, 0)
  primary: hipDeviceGetExecutionCtx(_, home)

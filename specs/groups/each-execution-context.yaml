group: each-execution-context
summary: The call takes a `context` of either kind, and no null one. It needs `green-context`.
takes:
  - argument: ctx

params:
  is_green: {green: true, primary: false}

given:
  context: green if is_green else primary

negative:
  null-context:
    args: {$argument: null}
    expect: hipErrorInvalidValue

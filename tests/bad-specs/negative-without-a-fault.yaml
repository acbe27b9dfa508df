extends: ../language/base/copy.yaml
negative:
  nothing-wrong:  #~ error: args | before
    given: {a: null}
    expect: hipErrorInvalidValue
  empty-changes:  #~ error: args | before
    args: {}
    before: []
    expect: hipErrorInvalidValue

extends: ../language/base/copy.yaml
negative:
  null-src:
    args: {src: null}
    expect: hipErrorInvalidVaule  #~ error: hipErrorInvalidVaule | did you mean | hipErrorInvalidValue

extends: ../language/base/copy.yaml
negative:
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
    sumary: typo  #~ error: sumary | did you mean | summary

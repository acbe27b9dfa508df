extends: ../language/base/copy.yaml
negative:
  null-src:
    args:
      src:  #~ error: null
    expect: hipErrorInvalidValue

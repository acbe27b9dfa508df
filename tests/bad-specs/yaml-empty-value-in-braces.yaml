extends: ../language/base/copy.yaml
negative:
  null-src:
    args: {src: , dst: b}  #~ error: null
    expect: hipErrorInvalidValue

extends: ../language/base/copy.yaml
negative:
  never-called:
    args: {src: null}
    steps: [hipDeviceSynchronize()]
    expect: hipErrorInvalidValue  #~ error: call

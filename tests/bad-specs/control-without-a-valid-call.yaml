extends: ../language/base/copy.yaml
negative:
  called-too-late:  #~ error: control | prove nothing | `steps`
    args: {src: null}
    steps: []
    after: [call]
    expect: hipErrorInvalidValue
  always-refused:  #~ error: control | prove nothing
    args: {sizeBytes: 64}
    steps:
      - call: {src: null}
        expect: hipErrorInvalidValue
    expect: hipErrorInvalidValue

extends: ../language/base/copy.yaml
cases:
  valid:  #~ error: valid
    args: {sizeBytes: 1}

extends: ../language/base/copy.yaml
cases:
  odd:
    args:
      sizeBytes: a.sise  #~ error: sise | did you mean | size

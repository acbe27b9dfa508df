extends: ../language/base/copy.yaml
cases:
  odd:
    args:
      sizeBytes.x: 1  #~ error: x

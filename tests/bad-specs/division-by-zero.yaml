extends: ../language/base/copy.yaml
args:
  sizeBytes: 8 / 0  #~ error: zero

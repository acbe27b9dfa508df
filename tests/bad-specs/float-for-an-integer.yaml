extends: ../language/base/copy.yaml
args:
  sizeBytes: 1.5  #~ error: size_t

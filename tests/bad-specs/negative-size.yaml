extends: ../language/base/copy.yaml
args:
  sizeBytes: -1  #~ error: -1 | size_t

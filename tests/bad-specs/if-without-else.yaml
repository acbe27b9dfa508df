extends: ../language/base/copy.yaml
args:
  sizeBytes: 1 if amd  #~ error: else

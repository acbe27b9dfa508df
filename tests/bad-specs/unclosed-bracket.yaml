extends: ../language/base/copy.yaml
args:
  sizeBytes: min(1, 2  #~ error: )

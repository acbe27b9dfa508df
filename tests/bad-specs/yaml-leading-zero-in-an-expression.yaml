extends: ../language/base/copy.yaml
args:
  sizeBytes: 1 + 010  #~ error: octal

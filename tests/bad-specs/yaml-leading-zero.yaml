extends: ../language/base/copy.yaml
args:
  sizeBytes: 0755  #~ error: octal

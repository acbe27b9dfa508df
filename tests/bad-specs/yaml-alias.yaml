extends: ../language/base/copy.yaml
args:
  sizeBytes: *p  #~ error: YAML | alias

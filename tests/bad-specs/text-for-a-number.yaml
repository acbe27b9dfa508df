extends: ../language/base/copy.yaml
args:
  sizeBytes: "'eight'"  #~ error: size_t

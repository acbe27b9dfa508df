extends: ../language/base/copy.yaml
args:
  sizeBytes: _  #~ error: _

extends: ../language/base/copy.yaml
args:
  sizeBytes: 1
  src: a
  sizeBytes: 2  #~ error: sizeBytes | line 3

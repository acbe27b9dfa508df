extends: ../language/base/copy.yaml
params:
  bytes: [1, 2, -3]
args:
  sizeBytes: bytes  #~ error: -3 | size_t

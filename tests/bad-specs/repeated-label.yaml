extends: ../language/base/copy.yaml
params:
  bytes: [16, 0x10]  #~ error: 16
args: {sizeBytes: bytes}

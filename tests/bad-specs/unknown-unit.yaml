extends: ../language/base/copy.yaml
args:
  sizeBytes: 4KB  #~ error: KiB

extends: ../language/base/copy.yaml
setup:
  - check: sizeBytes > 0  #~ error: sizeBytes

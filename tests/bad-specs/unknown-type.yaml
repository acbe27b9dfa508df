extends: ../language/base/copy.yaml
args:
  sizeBytes: sizeof(hipExtnt)  #~ error: hipExtnt

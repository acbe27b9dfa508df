extends: ../language/base/copy.yaml
given: {length: 8}
args:
  sizeBytes: lenght  #~ error: lenght | did you mean | length

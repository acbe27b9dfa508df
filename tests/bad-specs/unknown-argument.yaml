extends: ../language/base/copy.yaml
cases:
  short:
    args: {sizeByte: 1}  #~ error: sizeByte | did you mean | sizeBytes

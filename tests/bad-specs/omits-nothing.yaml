extends: ../language/base/copy.yaml
omit: [sizeByte]  #~ error: sizeByte | did you mean | sizeBytes

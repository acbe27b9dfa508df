extends: ../language/base/copy.yaml
args:
  sizeBytes: a  #~ error: size_t

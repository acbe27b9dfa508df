extends: ../language/base/copy.yaml
args:
  src: dst  #~ error: dst

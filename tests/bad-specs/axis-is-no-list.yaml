extends: ../language/base/copy.yaml
params:
  to: device  #~ error: list

extends: ../language/base/copy.yaml
params:
  to: []  #~ error: to

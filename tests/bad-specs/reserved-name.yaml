extends: ../language/base/copy.yaml
given:
  not: 1  #~ error: not

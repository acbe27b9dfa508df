extends: ../language/base/copy.yaml
given:
  from: 1  #~ error: from | param

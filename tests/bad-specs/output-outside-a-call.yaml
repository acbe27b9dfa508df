extends: ../language/base/copy.yaml
then:
  - check: _ == 1  #~ error: output

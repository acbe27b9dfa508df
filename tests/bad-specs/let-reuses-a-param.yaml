extends: ../language/base/copy.yaml
then:
  - let: {to: 1}  #~ error: to | param

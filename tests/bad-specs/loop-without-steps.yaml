extends: ../language/base/copy.yaml
then:
  - for: {i: 2}  #~ error: steps

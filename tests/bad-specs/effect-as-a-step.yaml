extends: ../language/base/copy.yaml
then:
  - fill(b, 0, 8)  #~ error: effect

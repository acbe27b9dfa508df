extends: ../language/base/copy.yaml
then:
  - let: {x: 1}
    check: dst != null  #~ error: a step of its own

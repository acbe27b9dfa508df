extends: ../language/base/copy.yaml
then: {check: dst != null}  #~ error: list

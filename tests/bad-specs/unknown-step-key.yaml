extends: ../language/base/copy.yaml
then:
  - chek: dst != null  #~ error: chek | did you mean | check

extends: ../language/base/copy.yaml
then:
  - check: dst != null && src != null  #~ error: `and`
  - check: dst == null || src != null  #~ error: `or`
  - check: sizeBytes = 128  #~ error: `==`

extends: ../language/base/copy.yaml
then:
  - sizeBytes == 5  #~ error: check

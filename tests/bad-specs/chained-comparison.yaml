extends: ../language/base/copy.yaml
then:
  - check: 1 < sizeBytes < 300  #~ error: chain | and

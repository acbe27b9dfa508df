extends: ../language/base/copy.yaml
then:
  - hipSetDevice(INT_MAX + 1)  #~ error: 2147483648 | int

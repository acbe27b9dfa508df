extends: ../language/base/copy.yaml
then:
  - hipMemset(b, 0)  #~ error: hipMemset(void

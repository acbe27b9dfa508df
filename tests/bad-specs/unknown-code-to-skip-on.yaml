extends: ../language/base/copy.yaml
skip_on: hipErrorUnsupported  #~ error: hipErrorUnsupported

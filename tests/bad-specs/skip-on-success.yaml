extends: ../language/base/copy.yaml
skip_on: hipSuccess  #~ error: hipSuccess

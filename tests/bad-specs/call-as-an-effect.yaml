extends: ../language/base/copy.yaml
effect: hipMemset(b, 0, 8)  #~ error: effect

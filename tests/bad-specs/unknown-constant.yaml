extends: ../language/base/copy.yaml
args:
  kind: hipMemcpyDefualt  #~ error: hipMemcpyDefualt | did you mean | hipMemcpyDefault

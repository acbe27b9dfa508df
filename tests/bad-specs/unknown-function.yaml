extends: ../language/base/copy.yaml
then:
  - hipDeviceSyncronize()  #~ error: hipDeviceSyncronize | did you mean | hipDeviceSynchronize

extends: ../language/base/copy.yaml
given:
  c: bufer(device, 8)  #~ error: bufer | did you mean | buffer

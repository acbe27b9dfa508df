extends: ../language/base/copy.yaml
given:
  c: buffer(device, 1 << 60)  #~ error: memory limit

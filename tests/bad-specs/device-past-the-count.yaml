extends: ../language/base/copy.yaml
then:
  - hipSetDevice(dev[1])  #~ error: devices

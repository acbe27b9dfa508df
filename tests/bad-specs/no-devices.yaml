extends: ../language/base/copy.yaml
devices: -1  #~ error: devices

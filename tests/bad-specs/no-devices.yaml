extends: ../language/base/copy.yaml
devices: 0  #~ error: devices

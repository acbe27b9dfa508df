extends: ../language/base/copy.yaml
given: {c: buffer(device, 8)}  #~ error: comma

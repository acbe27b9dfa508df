extends: ../language/base/copy.yaml
args:
  src: 4096  #~ error: address(

extends: ../language/base/copy.yaml
known:
  amd: {fails: crash}  #~ error: why

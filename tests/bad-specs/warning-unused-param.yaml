extends: ../language/base/copy.yaml
params:
  spare: [1, 2]  #~ warning: spare

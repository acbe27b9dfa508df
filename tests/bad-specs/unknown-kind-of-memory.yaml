extends: ../language/base/copy.yaml
given:
  c: buffer(pined, 8)  #~ error: pined | did you mean | pinned

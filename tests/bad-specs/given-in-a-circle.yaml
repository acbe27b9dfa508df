extends: ../language/base/copy.yaml
given:
  x: y + 1  #~ error: x needs y needs x
  y: x + 1

extends: ../language/base/copy.yaml
requires:
  - a != null  #~ error: `a`

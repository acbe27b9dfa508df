extends: ../language/base/copy.yaml
then:
  - check: untouched(sizeBytes)  #~ error: expected an output | `_` or `out(x)`

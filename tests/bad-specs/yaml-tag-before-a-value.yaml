extends: ../language/base/copy.yaml
then:
  - check: ! dst  #~ error: YAML | not

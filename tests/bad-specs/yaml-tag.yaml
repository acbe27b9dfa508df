extends: ../language/base/copy.yaml
then:
  - check: !done  #~ error: YAML | not

extends: ../language/base/copy.yaml
then:
  - check: arch == 'gfx  #~ error: no closing quote

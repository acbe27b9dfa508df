extends: ../language/base/copy.yaml
then:
  - launch(null, cube, b, a, 8)  #~ error: `fill`, `square` or `host_fill`

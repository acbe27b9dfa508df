extends: ../language/base/copy.yaml
effect: copy(b + 200, a, 128)  #~ error: outside every tracked buffer | 200 to 328 of `b`

extends: ../language/base/copy.yaml
effect: copy2D(dst, 8, src, 8, 8, 1)  #~ error: copy2D | did you mean | copy2d

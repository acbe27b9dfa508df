extends: ../language/base/copy.yaml
given:
  c: buffer(8)  #~ error: buffer(kind, bytes)
effect: copy(dst, src)  #~ error: copy(dst, src, bytes)

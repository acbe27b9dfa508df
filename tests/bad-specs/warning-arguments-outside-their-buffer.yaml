extends: ../language/base/copy.yaml
effect: copy(dst, src, sizeBytes)  #~ warning: outside every tracked buffer | cannot pass
cases:
  too-long: {args: {sizeBytes: 257}}

extends: ../language/base/copy.yaml
cases:
  zero: {args: {sizeBytes: 0}}
negative:
  zero: {args: {src: null}, expect: error}  #~ error: zero

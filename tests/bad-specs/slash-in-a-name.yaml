extends: ../language/base/copy.yaml
cases:
  to/fro: {args: {sizeBytes: 0}}  #~ error: /

extends: ../language/base/copy.yaml
cases:
  one: {args: {sizeBytes: 1}}
  again: {args: {sizeBytes: 1}}  #~ warning: one

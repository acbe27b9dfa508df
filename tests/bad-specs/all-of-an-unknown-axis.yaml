extends: ../language/base/copy.yaml
cases:
  wide:
    params: {too: all}  #~ error: too | did you mean | `to`

extends: ../language/base/copy.yaml
cases:
  odd:
    args: {dsts[1]: null}  #~ error: block

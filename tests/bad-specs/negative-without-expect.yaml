extends: ../language/base/copy.yaml
negative:
  null-src:  #~ error: expect
    args: {src: null}

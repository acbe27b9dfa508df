extends: ../language/base/copy.yaml
cases:
  odd:
    args:
      sizeBytes: a.pitch  #~ error: pitch

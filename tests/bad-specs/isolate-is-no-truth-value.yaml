extends: ../language/base/copy.yaml
isolate: sometimes  #~ error: true

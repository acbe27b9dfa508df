extends: ../language/base/copy.yaml
---  #~ error: document
api: hipFree

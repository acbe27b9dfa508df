extends: ../language/base/copy.yaml
then: [hipMemset(b, 0, 8)]  #~ error: comma

extends: ../language/base/copy.yaml
expect: hipErrorInvalidValue  #~ error: expect
before: []  #~ error: before
after: []  #~ error: after

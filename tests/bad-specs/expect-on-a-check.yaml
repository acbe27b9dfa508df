extends: ../language/base/copy.yaml
then:
  - check: dst != null
    expect: error  #~ error: expect

extends: ../language/base/copy.yaml
then:
  - do: verify(b)  #~ error: expect
    expect: hipErrorInvalidValue

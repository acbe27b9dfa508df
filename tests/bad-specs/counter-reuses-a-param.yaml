extends: ../language/base/copy.yaml
then:
  - for: {to: 2}  #~ error: to | param
    steps: [hipDeviceSynchronize()]

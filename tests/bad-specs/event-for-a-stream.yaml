extends: ../language/base/copy.yaml
then:
  - hipStreamSynchronize(hipEventCreate(_))  #~ error: hipStream_t | hipEvent_t

api: hipDeviceSynchronize
then:
  - check: returned == hipSuccess
    name: succeeds
known:
  amd: {fails: check suceeds, why: A typo.}  #~ error: suceeds

api: hipDeviceSynchronize
then:
  - check: ! "1 == 1"  #~ error: tag | not 1 == 1

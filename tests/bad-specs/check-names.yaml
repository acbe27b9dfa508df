api: hipDeviceSynchronize
then:
  - check: returned == hipSuccess
    name: last-error  #~ error: is the name of a check of every case
  - check: returned == hipSuccess
    name: it worked  #~ error: only letters, digits

api: hipDeviceSynchronize
given:
  p: hipGetProcAddress('hipDeviceSynchronize', _, 600, 0, null)
then:
  - through(p, delay(null, 1))  #~ error: `through` needs a call of a HIP function

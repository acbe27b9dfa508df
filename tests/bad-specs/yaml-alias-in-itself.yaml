api: hipDeviceSynchronize
given:
  a: &a [1, *a]  #~ error: alias | inside the value

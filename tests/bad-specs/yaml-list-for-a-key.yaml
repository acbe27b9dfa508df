api: hipDeviceSynchronize
given:
  [a, b]: 1  #~ error: a key must be a single value

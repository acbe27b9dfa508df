api: hipMemset
args:  #~ error: sizeBytes | hipMemset(void
  dst: buffer(device, 8)
  value: 0
effect: fill(dst, value, 8)

api: hipMemcpy  #~ warning: effect
args:
  dst: buffer(device, 8)
  src: buffer(device, 8)
  sizeBytes: 8
  kind: hipMemcpyDefault

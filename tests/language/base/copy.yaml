api: hipMemcpy
params:
  from: [device]
  to: [device]
given:
  a: buffer(from, 256)
  b: buffer(to, 256)
args:
  dst: b
  src: a
  sizeBytes: 128
  kind: hipMemcpyDefault
effect: copy(dst, src, sizeBytes)

api: hipMemcpy2DAsync
given:
  a: pitched(device, 256, 256)
  b: pitched(device, 256)  #~ error: height
  e: hipEventCreate(_)
args:
  dst: b
  dpitch: b.pitch
  src: a
  spitch: a.ptich  #~ error: ptich | did you mean `pitch`
  width: -1  #~ error: does not fit
  height: rows  #~ error: rows
  kind: hipMemcpyDefault
  stream: e  #~ error: hipStream_t
effect: copy2d(dst, dpitch, src, spitch, width, height)
then:
  - check: a.width / 0 == 1  #~ error: division by zero
  - verify(7)  #~ error: a buffer or a pointer

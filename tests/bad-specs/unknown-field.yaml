api: hipMemcpyParam2DAsync
args:
  pCopy:
    srcPich: 8  #~ error: srcPich | did you mean | srcPitch
  stream: null

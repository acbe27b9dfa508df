api: hipMemcpyParam2DAsync
args: {pCopy: {}, stream: null}
cases:
  flat:
    args:
      pCopy.height: 1  #~ error: height | did you mean | Height

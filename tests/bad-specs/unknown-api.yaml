api: hipMemcpy2dAsync  #~ error: hipMemcpy2dAsync | did you mean | hipMemcpy2DAsync
args: {}

api: cudaMemcpy  #~ error: cudaMemcpy | hipMemcpy
args: {}

name: named
code: kernels.hip  #~ error: this is no device code | {file: kernels.hip}
steps: [hipDeviceSynchronize()]

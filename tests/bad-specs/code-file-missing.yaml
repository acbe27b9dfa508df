name: missing
code: {file: no-such-kernels.hip}  #~ error: cannot read
steps: [hipDeviceSynchronize()]

api: hipDeviceSynchronize
requires: [!amd, kernels]  #~ error: tag | `not amd`

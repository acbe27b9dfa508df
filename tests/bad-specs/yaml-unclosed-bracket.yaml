api: hipDeviceSynchronize
tags: [device, wait
summary: Waits.  #~ error: not valid YAML | this bracket is still open

api: hipDeviceSynchronize
summary Waits.  #~ error: a key belongs here | colon
tags: [device]

api: hipDeviceSynchronize  #~ error: no-break space
summary: Pasted from a web page.

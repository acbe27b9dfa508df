api: hipDeviceSynchronize
waive:
  last-eror: A typo.  #~ error: there is no check `last-eror` | last-error
  bytes: Too slow.  #~ error: `bytes` cannot be waived
  given-back: ""  #~ error: the reason

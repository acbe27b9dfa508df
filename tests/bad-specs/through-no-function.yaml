api: hipDeviceSynchronize
cases:
  a-name:
    through: "'hipDeviceSynchronize'"  #~ error: expected a buffer or a pointer, found the text
  a-buffer:
    through: buffer(pageable, 8)  #~ error: expected the address of a function

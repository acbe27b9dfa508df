api: hipMalloc
given:
  all: [0]
args:
  ptr: &all[0]  #~ error: `&all` is an anchor | `_`
  size: &extent.width  #~ error: `&extent.width` is an anchor

api: hipMalloc
args:
  ptr: &out  #~ error: YAML | `_`
  size: 8

api: hipGetLastError
given:
  volume: hipMalloc3D(_, {width: 8})  #~ error: not valid YAML | double quotes around all of it: "hipMalloc3D(_, {width: 8})"

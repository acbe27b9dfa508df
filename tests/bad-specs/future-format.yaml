format: 2  #~ error: format
api: hipGetDeviceCount
args: {count: _}

api: hipGetDeviceCount
args: {count: _}

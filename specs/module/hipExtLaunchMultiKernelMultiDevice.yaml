api: hipExtLaunchMultiKernelMultiDevice
summary: Runs one kernel on each of several devices.
include:
  - launches-on-several-devices:
      {function: func, stream: stream, arguments: args, shared: sharedMem, grid: gridDim.x, block: blockDim.x}

given:
  noted_at: each(i, used, on(listed[i], hipGetSymbolAddress(_, host_symbol('hipspec_shape'))))

args:
  launchParamsList: >-
    each(i, used, {
      func: host_symbol('hipspec_fill'), gridDim: {x: 2, y: 3, z: 1}, blockDim: {x: 8, y: 4, z: 2},
      args: [values[i], values[i] + 8, values[i] + 16], stream: s[i]})
  numDevices: used
  flags: 0

effect: each(i, used, fill(a[i], 0x11223344 + i, 1024 - i, 4))

negative:
  null-kernel:
    expect: {nvidia: hipErrorInvalidDeviceFunction, default: hipErrorInvalidSymbol}

api: hipModuleLaunchCooperativeKernelMultiDevice
summary: Runs a module's kernel on each of several devices, with all of their blocks resident at once.
include:
  - launches-on-several-devices:
      {function: function, stream: hStream, arguments: kernelParams, shared: sharedMemBytes, grid: gridDimX, block: blockDimX}

given:
  m: each(i, used, on(listed[i], hipModuleLoadData(_, kernel_image())))
  noted_at: each(i, used, on(listed[i], hipModuleGetGlobal(_, null, m[i], 'hipspec_shape')))

args:
  launchParamsList: >-
    each(i, used, {
      function: on(listed[i], hipModuleGetFunction(_, m[i], 'hipspec_fill')),
      gridDimX: 2, gridDimY: 3, gridDimZ: 1, blockDimX: 8, blockDimY: 4, blockDimZ: 2,
      kernelParams: [values[i], values[i] + 8, values[i] + 16], hStream: s[i]})
  numDevices: used
  flags: 0

effect: each(i, used, fill(a[i], 0x11223344 + i, 1024 - i, 4))

negative:
  null-kernel:
    expect: hipErrorInvalidHandle
  too-much-shared-memory:
    expect: {nvidia: hipErrorCooperativeLaunchTooLarge, default: hipErrorInvalidValue}
    differs: NVIDIA finds that no block fits, and AMD that the size is out of range. HIP's header lists both codes.
  grid-too-large:
    args:
      launchParamsList[0].gridDimX: 65536
    expect: hipErrorCooperativeLaunchTooLarge

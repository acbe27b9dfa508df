name: first-launches
summary: A kernel that no call has used yet runs, whichever way its code was loaded.
tags: [module, launch]
requires: [kernels]

given:
  b: buffer(device, 256)
  s: hipStreamCreate(_)
  one: {x: 1, y: 1, z: 1}
  arguments:
    - out(b, hipDeviceptr_t)
    - out(7, uint32_t)
    - out(16, size_t)

cases:
  of-a-library:
    given:
      kernel: hipLibraryGetKernel(_, hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0), 'hipspec_fill')
    steps:
      - do: hipModuleLaunchKernel(address(kernel), 1, 1, 1, 1, 1, 1, 0, s, arguments, null)
        effect: fill(b, 7, 16, 4)
  of-a-module:
    given:
      kernel: hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), 'hipspec_fill')
    steps:
      - do: hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, s, arguments, null)
        effect: fill(b, 7, 16, 4)
  of-a-symbol:
    steps:
      - do: hipLaunchKernel(host_symbol('hipspec_fill'), one, one, arguments, 0, s)
        effect: fill(b, 7, 16, 4)

group: loads-a-module
summary: What holds for every call that loads `code_object` as `module`. It needs `on-each-device`.
tags: [module]

given:
  code_object: kernel_image()
  elsewhere: >-
    ('sm_90' if arch == 'sm_8*' else 'sm_80') if nvidia else 'gfx1100' if arch == 'gfx1030' else 'gfx1030'

cases:
  globals-start-as-zero:
    given:
      a: buffer(pageable, 64)
    then:
      - do: hipMemcpyDtoH(a, hipModuleGetGlobal(_, null, module, 'hipspec_global'), 64)
        effect: fill(a, 0, 64)
  each-load-is-separate:
    given:
      other: hipModuleLoadData(_, kernel_image())
    then:
      - check: module != other
      - let:
          mine: track(device, hipModuleGetGlobal(_, null, module, 'hipspec_global'), 64)
          theirs: track(device, hipModuleGetGlobal(_, null, other, 'hipspec_global'), 64)
      - do: hipMemset(mine, 7, 64)
        effect: fill(mine, 7, 64)
  on-the-current-device:
    devices: 2
    given:
      code_object: kernel_image()
    steps:
      - for: {i: 2}
        steps:
          - hipSetDevice(dev[i])
          - call
          - let:
              global: hipModuleGetGlobal(_, null, module, 'hipspec_global')
          - check: hipPointerGetAttributes(_, global).device == dev[i]
            name: on-its-device
    bugs: [amd-module-globals-on-device-zero]
  its-kernel-runs:
    requires: [kernels]
    given:
      a: buffer(device, 256)
    then:
      - do: >-
          hipModuleLaunchKernel(hipModuleGetFunction(_, module, 'hipspec_fill'), 1, 1, 1, 32, 1, 1, 0, null,
            [out(a, hipDeviceptr_t), out(7, uint32_t), out(50, size_t)], null)
        effect: fill(a, 7, 50, 4)
  bundle:
    summary: The code for this device comes after that for another.
    given:
      code_object: kernel_image(arch = [elsewhere, arch])
  portable-code:
    requires: [nvidia]
    given:
      code_object: kernel_image(arch = 'compute_75')

negative:
  null-output:
    args: {module: null}
    expect: hipErrorInvalidValue
  another-architecture:
    before:
      - let:
          code_object: kernel_image(arch = elsewhere)
    expect: hipErrorNoBinaryForGpu
  bundle-for-another-architecture:
    before:
      - let:
          code_object: kernel_image(arch = [elsewhere])
    expect: hipErrorNoBinaryForGpu
    bugs: [amd-missing-architecture-code]
  not-a-code-object:
    given:
      a: buffer(pageable, 4KiB)
    before:
      - write(a, 0, 4KiB)
      - write(a, 0x03, 64)
      - let: {code_object: a}
    expect: hipErrorInvalidImage
  not-an-elf-file:
    summary: The fifth byte is that of a 64-bit ELF file, whose table of sections would lie outside any process.
    given:
      a: buffer(pageable, 4KiB)
    before:
      - write(a, 0, 4KiB)
      - write(a, 0x02, 64)
      - let: {code_object: a}
    expect: hipErrorInvalidImage
    bugs: [amd-any-image-read-as-elf]
  empty-text:
    given:
      a: buffer(pageable, 4KiB)
    before:
      - write(a, 0, 4KiB)
      - let: {code_object: a}
    expect: hipErrorInvalidImage
  for-a-processor:
    summary: The ELF header names x86-64 as its machine, so the image is both invalid and for no GPU.
    before:
      - let:
          code_object: damaged(kernel_image(arch = arch), at = 18, bytes = [62, 0])
    expect: [hipErrorInvalidImage, hipErrorNoBinaryForGpu]
    differs: HIP 6 looks at the architecture of an image before it asks whether that is a code object at all.
  cut-short:
    before:
      - let:
          whole: kernel_image(arch = arch)
          code_object: damaged(whole, whole.size / 2)
    expect: hipErrorInvalidImage
    bugs: [amd-cut-image-crashes]

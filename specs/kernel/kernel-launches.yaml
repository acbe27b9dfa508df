name: kernel-launches
summary: What a kernel is given, as the kernel itself sees it.
include: [sample-kernels]
tags: [launch]
requires: [kernels]

given:
  s: hipStreamCreate(_)

cases:
  no-arguments:
    steps:
      - launch(s, nothing, grid = 1, block = 1)
      - hipStreamSynchronize(s)
  arguments-of-every-size:
    params:
      captured: [false, true]
    given:
      seen: buffer(device, 128)
      mixed: {letter: 65, real: -2.25, pair: [300, -400]}
      vector: {x: 1.5, y: 2.5, z: 3.5, w: 4.5}
    steps:
      - if: captured
        steps:
          - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: launch(s, note_arguments, -7, seen, -30000, 1e100, true, mixed, 0.125, vector, 200, -(1 << 50), grid = 1, block = 1)
        effect: store(seen, double, [-7, -30000, 1e100, 1, 65, -2.25, 300, -400, 0.125, 1.5, 2.5, 3.5, 4.5, 200, -(1 << 50)])
      - if: captured
        steps:
          - hipGraphLaunch(hipGraphInstantiateWithFlags(_, hipStreamEndCapture(s, _), 0), s)
  large-argument:
    given:
      b: buffer(device, 1KiB)
      page:
        words: each(i, 256, 0x01000193 * i % (1 << 32))
    steps:
      - do: launch(s, copy_page, b, page, grid = 1, block = 256)
        effect: store(b, unsigned, page.words)
  each-thread-has-its-place:
    given:
      seen: buffer(device, 4KiB)
    steps:
      - do: launch(s, note_place, seen, grid = [2, 3, 4], block = [5, 2, 3])
        effect: >-
          store(seen, int, each(i, 720,
            100000 * (i / 180) + 10000 * (i / 60 % 3) + 1000 * (i / 30 % 2) + 100 * (i / 10 % 3) + 10 * (i / 5 % 2) + i % 5))
  dynamic-shared-memory:
    params:
      bytes:
        one-word: 4
        odd: 1028
        all-that-is-left: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) - 256
    given:
      a: buffer(device, 8 * bytes)
      b: buffer(device, 8 * bytes)
    steps:
      - do: launch(s, relay, b, a, bytes / 4, grid = 8, block = 64, shared = bytes)
        effect: copy(b, a, 8 * bytes)
  cooperative:
    summary: As many blocks as the occupancy allows are all resident at once.
    params:
      through: {a-host-symbol: false, a-module: true}
    given:
      kernel: hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), 'meet')
      blocks: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 256, 0) * attribute(hipDeviceAttributeMultiprocessorCount)
      arrived: buffer(device, 4)
      seen: buffer(device, 4 * blocks)
      arguments:
        - out(arrived, hipDeviceptr_t)
        - out(seen, hipDeviceptr_t)
      grid: {x: blocks, y: 1, z: 1}
      block: {x: 256, y: 1, z: 1}
    steps:
      - hipMemsetAsync(arrived, 0, 4, s)
      - do: >-
          hipModuleLaunchCooperativeKernel(kernel, blocks, 1, 1, 256, 1, 1, 0, s, arguments) if through
          else hipLaunchCooperativeKernel(host_symbol('meet'), grid, block, arguments, 0, s)
        effect:
          - fill(arrived, blocks, 1, 4)
          - fill(seen, blocks, blocks, 4)

group: launches-by-threads
summary: The shapes and refusals of a module's `kernel` on a `grid` that is counted in threads. It needs `launches-a-kernel`.

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')
  grid: [2, 1, 1]
  block: [64, 1, 1]
  packed: [HIP_LAUNCH_PARAM_BUFFER_POINTER, values, HIP_LAUNCH_PARAM_BUFFER_SIZE, values + 24, HIP_LAUNCH_PARAM_END]

cases:
  shapes:
    params:
      shape:
        one-thread: {grid: [1, 1, 1], block: [1, 1, 1]}
        widest-block: {grid: [1, 1, 1], block: [1024, 1, 1]}
        tallest-block: {grid: [1, 1, 1], block: [1, 1024, 1]}
        deepest-block: {grid: [1, 1, 1], block: [1, 1, 1024]}
        three-dimensions: {grid: [2, 3, 4], block: [8, 4, 2]}
        wide-grid: {grid: [70001, 1, 1], block: [64, 1, 1]}
    given: {grid: shape.grid, block: shape.block}
  packed-arguments:
    args: {kernelParams: null, extra: packed}
  captured:
    summary: It becomes a kernel node, and does not run.
    params: {runs: [false]}
  node-has-its-shape:
    summary: A node counts its grid in blocks.
    params: {runs: [false]}
    given:
      grid: [2, 3, 4]
      block: [8, 5, 6]
    args: {sharedMemBytes: 512}
    after:
      - let:
          node: hipGraphKernelNodeGetParams(found.nodes, _)
      - check: node.func == kernel and node.sharedMemBytes == 512
      - check: node.gridDim.x == 2 and node.gridDim.y == 3 and node.gridDim.z == 4
      - check: node.blockDim.x == 8 and node.blockDim.y == 5 and node.blockDim.z == 6

negative:
  null-kernel:
    args: {f: null}
    expect: hipErrorInvalidHandle
  no-arguments:
    args: {kernelParams: null}
    expect: hipErrorInvalidValue
  both-kinds-of-arguments:
    args: {extra: packed}
    expect: hipErrorInvalidValue
  empty-grid:
    params:
      threads: &empty {x: [0, 1, 1], y: [1, 0, 1], z: [1, 1, 0]}
    args:
      globalWorkSizeX: threads[0] * 128
      globalWorkSizeY: threads[1]
      globalWorkSizeZ: threads[2]
    expect:
      since(amd, 6, 4) and not since(amd, 7, 0): hipErrorInvalidValue
      default: hipErrorInvalidConfiguration
  empty-block:
    params: {threads: *empty}
    args: &block
      localWorkSizeX: threads[0]
      localWorkSizeY: threads[1]
      localWorkSizeZ: threads[2]
    expect: hipErrorInvalidConfiguration
  block-too-large:
    params:
      threads: {x: [1025, 1, 1], y: [1, 1025, 1], z: [1, 1, 1025], in-all: [16, 16, 5]}
    args:
      <<: *block
      globalWorkSizeX: threads[0]
      globalWorkSizeY: threads[1]
      globalWorkSizeZ: threads[2]
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidConfiguration
  part-of-a-block:
    summary: A kernel is compiled for whole blocks unless it asks otherwise.
    args: {globalWorkSizeX: 100}
    expect: hipErrorInvalidValue
  kernel-of-another-device:
    devices: 2
    args:
      f: on(dev[1], hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), 'hipspec_fill'))
    expect: [hipErrorInvalidHandle, hipErrorInvalidDevice]

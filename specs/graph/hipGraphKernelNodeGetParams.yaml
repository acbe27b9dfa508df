api: hipGraphKernelNodeGetParams
summary: Gives a kernel node's function, launch shape and arguments.
tags: [kernel]

params:
  shared: [256, 0]

given:
  b: buffer(device, 300)
  seen: buffer(pageable, 24)
  filler: host_symbol('hipspec_fill')
  shape:
    func: filler
    gridDim: {x: 3, y: 5, z: 7}
    blockDim: {x: 8, y: 4, z: 2}
    sharedMemBytes: shared
    kernelParams:
      - out(b, hipDeviceptr_t)
      - out(7, uint32_t)
      - out(64, size_t)
  n: hipGraphAddKernelNode(_, g, null, 0, shape)

args:
  node: n
  pNodeParams: _

then: &checks
  - let: {got: pNodeParams}
  - check:
      - got.func == filler
      - got.gridDim.x == 3 and got.gridDim.y == 5 and got.gridDim.z == 7
      - got.blockDim.x == 8 and got.blockDim.y == 4 and got.blockDim.z == 2
      - got.sharedMemBytes == shared
      - got.kernelParams != null and got.extra == null
  - for: {i: 3}
    steps:
      - do: hipMemcpy(seen + 8 * i, got.kernelParams[i], [8, 4, 8][i], hipMemcpyHostToHost)
        effect: fill(seen + 8 * i, [b, 7, 64][i], 1, [8, 4, 8][i])

include:
  - on-each-device
  - reads-a-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  of-a-module-function:
    # CUDA's kernel nodes take no module's function.
    requires: [amd]
    given:
      filler: hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), 'hipspec_fill')

  of-a-captured-launch:
    params: {shared: all}
    given:
      s: hipStreamCreate(_)
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeThreadLocal)
      - hipLaunchKernel(filler, shape.gridDim, shape.blockDim, shape.kernelParams, shared, s)
    args:
      node: hipGraphGetNodes(hipStreamEndCapture(s, _), out([null]), out(1)).nodes[0]

  can-be-set-again:
    summary: What comes back, arguments included, describes the same launch.
    requires: [kernels]
    given: &second
      s: hipStreamCreate(_)
      second: hipGraphCreate(_, 0)
    effect: fill(b, 7, 64, 4)
    then: &launch
      - hipGraphAddKernelNode(_, second, null, 0, pNodeParams)
      - hipGraphLaunch(hipGraphInstantiate(_, second, null, null, 0), s)

  set-again-on-a-whole-buffer:
    requires: [kernels]
    given:
      <<: *second
      b: buffer(device, 256)
    effect: fill(b, 7, 64, 4)
    then: *launch

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue

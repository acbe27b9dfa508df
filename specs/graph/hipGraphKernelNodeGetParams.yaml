api: hipGraphKernelNodeGetParams
summary: Gives a kernel node's function and launch shape.
extends: base/get-parameters.yaml
tags: [graph, kernel]
# CUDA reads back only kernels that were compiled into the program, and a spec has none.
requires: [amd]

params:
  shared: [256, 0]

given:
  b: buffer(device, 300)
  filler: hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), 'hipspec_fill')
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
  pNodeParams: _

then:
  - let: {got: pNodeParams}
  - check:
      - got.func == filler
      - got.gridDim.x == 3 and got.gridDim.y == 5 and got.gridDim.z == 7
      - got.blockDim.x == 8 and got.blockDim.y == 4 and got.blockDim.z == 2
      - got.sharedMemBytes == shared
      - got.kernelParams != null and got.extra == null

cases:
  can-be-set-again:
    summary: What comes back, arguments included, describes the same launch.
    requires: [kernels]
    given:
      s: hipStreamCreate(_)
      second: hipGraphCreate(_, 0)
    effect: fill(b, 7, 64, 4)
    then:
      - hipGraphAddKernelNode(_, second, null, 0, pNodeParams)
      - hipGraphLaunch(hipGraphInstantiate(_, second, null, null, 0), s)

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue

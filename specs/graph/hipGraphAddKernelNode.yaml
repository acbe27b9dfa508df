api: hipGraphAddKernelNode
summary: Adds a node that launches a kernel.
include:
  - on-each-device
  - adds-a-node: {type: hipGraphNodeTypeKernel}
  - orders-its-neighbours: {written: b}
  - adds-a-working-node:
      varied:
        call:
          pNodeParams.kernelParams[0]: out(b + 4 * round, hipDeviceptr_t)
          pNodeParams.kernelParams[1]: out(round, uint32_t)
        effect: fill(b + 4 * round, round, filling.words, 4)
  - harmless-during-capture
omit: [from-another-device]
tags: [kernel]

params:
  grid:
    box: {x: 3, y: 2, z: 4}
    one: {x: 1, y: 1, z: 1}
  block:
    box: {x: 8, y: 4, z: 2}
    one: {x: 1, y: 1, z: 1}
    largest: {x: 1024, y: 1, z: 1}
  shared: [256, 0]

given:
  b: buffer(device, 4KiB)
  # The kernel gets these through untyped pointers, so the effect takes them from here too.
  filling: {dst: b, value: 0xC1D2E3F4, words: 1000}
  by_host_function: false
  # AMD's kernel nodes take a module's function. CUDA's take a host function, and from 12.8 a library's kernel.
  code: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0) if nvidia else hipModuleLoadData(_, kernel_image())
  filler: >-
    hipLibraryGetKernel(_, code, 'hipspec_fill') if since(nvidia, 12, 8) else
    host_symbol('hipspec_fill') if nvidia else hipModuleGetFunction(_, code, 'hipspec_fill')

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pNodeParams:
    func: filler
    gridDim: grid
    blockDim: block
    sharedMemBytes: shared
    kernelParams:
      - out(filling.dst, hipDeviceptr_t)
      - out(filling.value, uint32_t)
      - out(filling.words, size_t)

effect: fill(filling.dst, filling.value, filling.words, 4)

then:
  - check: hipGraphNodeGetType(pGraphNode, _) == hipGraphNodeTypeKernel
  # CUDA reads a node back only if it was given a host function.
  - if: amd or by_host_function
    steps:
      - let:
          kept: hipGraphKernelNodeGetParams(pGraphNode, _)
      - check:
          - kept.func == filler
          - kept.gridDim.x == grid.x and kept.gridDim.y == grid.y and kept.gridDim.z == grid.z
          - kept.blockDim.x == block.x and kept.blockDim.y == block.y and kept.blockDim.z == block.z
          - kept.sharedMemBytes == shared
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)

cases:
  host-function:
    summary: A compiled program names its kernel by the address of a host function.
    params: {block: all}
    given:
      by_host_function: true
      filler: host_symbol('hipspec_fill')
    after:
      - hipStreamSynchronize(s)
      - let:
          noted: hipMemcpyFromSymbol(out([0, 0, 0, 0, 0, 0], uint32_t), host_symbol('hipspec_shape'), 24, 0, hipMemcpyDeviceToHost)
      - check: noted == [grid.x, grid.y, grid.z, block.x, block.y, block.z]
        name: has-its-shape

  after-a-large-copy:
    summary: At the first launch, the kernel reads the end of a 128 MiB copy only when that has been made.
    given:
      source: hipMalloc(_, 128MiB)
      middle: hipMalloc(_, 128MiB)
      tail: middle + 128MiB - 4KiB
      paint: {dst: source + 127MiB, value: 3, elementSize: 1, width: 1MiB, height: 1}
      painter: hipGraphAddMemsetNode(_, g, null, 0, paint)
      copier: hipGraphAddMemcpyNode1D(_, g, [painter], 1, middle, source, 128MiB, hipMemcpyDeviceToDevice)
    setup:
      - hipMemset(tail, 0, 4KiB)
      - hipDeviceSynchronize()
    args:
      pDependencies: [copier]
      numDependencies: 1
      pNodeParams.func: >-
        hipLibraryGetKernel(_, code, 'hipspec_square') if since(nvidia, 12, 8) else
        host_symbol('hipspec_square') if nvidia else hipModuleGetFunction(_, code, 'hipspec_square')
      pNodeParams.kernelParams:
        - out(b, hipDeviceptr_t)
        - out(tail, hipDeviceptr_t)
        - out(4KiB, size_t)
    effect: fill(b, 9, 4KiB)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

  packed-arguments:
    given:
      values: buffer(pageable, 32)
    before:
      - write(values, b, 1, 8)
      - write(values + 8, 0xC1D2E3F4, 1, 8)
      - write(values + 16, 1000, 1, 8)
      - write(values + 24, 24, 1, 8)
    args:
      pNodeParams.kernelParams: null
      pNodeParams.extra: [HIP_LAUNCH_PARAM_BUFFER_POINTER, values, HIP_LAUNCH_PARAM_BUFFER_SIZE, values + 24, HIP_LAUNCH_PARAM_END]

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  null-function:
    args: {pNodeParams.func: null}
    expect: {nvidia: hipErrorInvalidDeviceFunction, default: hipErrorInvalidValue}
  no-arguments:
    args: {pNodeParams.kernelParams: null}
    expect: hipErrorInvalidValue
  empty-grid:
    params: &flat
      flat:
        x: {x: 0, y: 1, z: 1}
        y: {x: 1, y: 0, z: 1}
        z: {x: 1, y: 1, z: 0}
    args: {pNodeParams.gridDim: flat}
    expect: &empty
      nvidia or since(6, 4) and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidConfiguration
  empty-block:
    params: *flat
    args: {pNodeParams.blockDim: flat}
    expect: *empty
  block-too-large:
    params: {block: [largest]}
    args: {pNodeParams.blockDim.y: 2}
    expect:
      amd and since(7, 0): hipErrorInvalidConfiguration
      default: hipErrorInvalidValue
  too-much-shared-memory:
    args: {pNodeParams.sharedMemBytes: 1MiB}
    expect: hipErrorInvalidValue
  null-argument:
    summary: HIP asks for the address of each argument, and reads through what it is given.
    args:
      pNodeParams.kernelParams[1]: null
    expect: {nvidia: hipErrorInvalidValue, default: any}
  destroyed-graph:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroy(g)
    expect: hipErrorInvalidValue

unobservable:
  accept a null pNodeParams.kernelParams[]: It is undefined on AMD. On NVIDIA `null-argument` sees it.

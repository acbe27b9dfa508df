api: hipGraphExecKernelNodeSetParams
summary: Changes the shape and arguments of a kernel node of an executable graph.
include:
  - on-each-device
  - from-threads
  - changes-an-executable-node
  - changes-a-working-node:
      varied:
        call:
          pNodeParams.kernelParams[0]: out(b + 4 * round, hipDeviceptr_t)
          pNodeParams.kernelParams[1]: out(round, uint32_t)
        effect: fill(b + 4 * round, round, filling.words, 4)
      launched: exec
      changes: 1500
  - harmless-during-capture
omit: [from-another-device]
tags: [kernel]

params:
  words: [1000, 1]
  blocks: [3, 1]

given:
  old: buffer(device, 256)
  b: buffer(device, 4KiB)
  # The kernel gets these through untyped pointers, so the effect takes them from here too.
  filling: {dst: b, value: 0xC1D2E3F4, words: words}
  # AMD's kernel nodes take a module's function. CUDA's take a host function, and from 12.8 a library's kernel.
  code: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0) if nvidia else hipModuleLoadData(_, kernel_image())
  filler: >-
    hipLibraryGetKernel(_, code, 'hipspec_fill') if since(nvidia, 12, 8) else
    host_symbol('hipspec_fill') if nvidia else hipModuleGetFunction(_, code, 'hipspec_fill')
  first: &first
    func: filler
    gridDim: {x: 1, y: 1, z: 1}
    blockDim: {x: 64, y: 1, z: 1}
    kernelParams:
      - out(old, hipDeviceptr_t)
      - out(0x11111111, uint32_t)
      - out(64, size_t)
  n: hipGraphAddKernelNode(_, g, null, 0, first)

args:
  hGraphExec: exec
  node: n
  pNodeParams:
    <<: *first
    gridDim: {x: blocks, y: 1, z: 1}
    kernelParams:
      - out(filling.dst, hipDeviceptr_t)
      - out(filling.value, uint32_t)
      - out(filling.words, size_t)

effect: fill(filling.dst, filling.value, filling.words, 4)

cases:
  host-function:
    summary: A compiled program names its kernel by the address of a host function.
    given:
      filler: host_symbol('hipspec_fill')
    args:
      pNodeParams.gridDim: {x: 3, y: 5, z: 7}
      pNodeParams.blockDim: {x: 8, y: 4, z: 2}
    after:
      - hipStreamSynchronize(s)
      - let:
          noted: hipMemcpyFromSymbol(out([0, 0, 0, 0, 0, 0], uint32_t), host_symbol('hipspec_shape'), 24, 0, hipMemcpyDeviceToHost)
      - check: noted == [3, 5, 7, 8, 4, 2]
        name: has-its-shape

  while-disabled:
    summary: The new parameters wait until the node is enabled again.
    steps:
      - hipGraphNodeSetEnabled(exec, n, 0)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - call
      - check: hipGraphNodeGetEnabled(exec, n, _) == 0
      - hipGraphNodeSetEnabled(exec, n, 1)
    bugs: [amd-copy-node-changed-while-disabled]
  changed-while-disabled:
    bugs: [amd-copy-node-changed-while-disabled]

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
    expect: {nvidia: any, default: hipErrorInvalidValue}
  null-function:
    args: {pNodeParams.func: null}
    expect: {nvidia: hipErrorInvalidDeviceFunction, default: hipErrorInvalidValue}
  empty-grid:
    args: {pNodeParams.gridDim.x: 0}
    expect:
      nvidia or since(6, 4) and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidConfiguration
  block-too-large:
    args: {pNodeParams.blockDim.x: 1025}
    expect:
      amd and since(7, 0): hipErrorInvalidConfiguration
      default: hipErrorInvalidValue
  no-arguments:
    args: {pNodeParams.kernelParams: null}
    expect: hipErrorInvalidValue
  too-much-shared-memory:
    args: {pNodeParams.sharedMemBytes: 1MiB}
    expect: hipErrorInvalidValue
  null-argument:
    summary: HIP asks for the address of each argument, and reads through what it is given.
    args:
      pNodeParams.kernelParams[1]: null
    expect: {nvidia: hipErrorInvalidValue, default: any}
  node-added-later:
    args:
      node: hipGraphAddKernelNode(_, g, null, 0, first)
    expect: hipErrorInvalidValue
  node-of-another-type:
    before:
      - let:
          n: hipGraphAddEmptyNode(_, g, [n], 1)
          exec: hipGraphInstantiate(_, g, null, null, 0)
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-node-type-unchecked
        when: not since(6, 4)
        fails: [hipErrorInvalidDeviceFunction, hipSuccess, crash]

unobservable:
  accept a null pNodeParams.kernelParams[]: It is undefined on AMD. On NVIDIA `null-argument` sees it.

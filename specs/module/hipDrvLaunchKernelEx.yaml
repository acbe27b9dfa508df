api: hipDrvLaunchKernelEx
summary: Runs a module's kernel in stream order, with a list of attributes.
include:
  - on-each-device
  - launches-a-kernel:
      shape: "[config.gridDimX, config.gridDimY, config.gridDimZ, config.blockDimX, config.blockDimY, config.blockDimZ]"
omit:
  - from-another-device
  - cases.most-shared-memory.args.sharedMemBytes
  - negative.too-much-shared-memory.args.sharedMemBytes
  - negative.invalidated-capture.args.stream

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')
  grid: [2, 1, 1]
  block: [64, 1, 1]
  packed: [HIP_LAUNCH_PARAM_BUFFER_POINTER, values, HIP_LAUNCH_PARAM_BUFFER_SIZE, values + 24, HIP_LAUNCH_PARAM_END]
  resident: >-
    attribute(hipDeviceAttributeMultiprocessorCount)
    * hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 64, 0)

args:
  config:
    gridDimX: grid[0]
    gridDimY: grid[1]
    gridDimZ: grid[2]
    blockDimX: block[0]
    blockDimY: block[1]
    blockDimZ: block[2]
    hStream: s
  f: kernel
  params: [values, values + 8, values + 16]
  extra: null

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  shapes:
    params:
      shape:
        one-thread: {grid: [1, 1, 1], block: [1, 1, 1]}
        largest-block: {grid: [1, 1, 1], block: [1024, 1, 1]}
        three-dimensions: {grid: [2, 3, 4], block: [8, 4, 2]}
        wide-grid: {grid: [70001, 1, 1], block: [64, 1, 1]}
    given: {grid: shape.grid, block: shape.block}
  most-shared-memory:
    args:
      config.sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock)
  packed-arguments:
    args: {params: null, extra: packed}
    bugs: [amd-driver-launch-ignores-extra]
  captured:
    summary: It becomes a kernel node, and does not run.
    params: {runs: [false]}
    bugs: [amd-driver-launch-ignores-capture]
  captured-again-and-again:
    bugs: [amd-driver-launch-ignores-capture]
  captured-and-launched:
    bugs: [amd-driver-launch-ignores-capture]
  captured-in-every-stream:
    bugs:
      - amd-driver-launch-ignores-capture
      - &per-thread {id: amd-launch-reads-built-in-stream, when: not queue.made and queue.handle == hipStreamPerThread}
  in-every-stream:
    bugs: [*per-thread]
  in-stream-order:
    bugs:
      - id: amd-launch-reads-built-in-stream
        when: kind == 'per-thread'
  cooperative:
    args: &together
      config.gridDimX: resident
      config.attrs:
        - {id: hipLaunchAttributeCooperative, val: {cooperative: 1}}
      config.numAttrs: 1
  not-cooperative:
    summary: With the attribute at zero, the grid may have more blocks than fit at once.
    args:
      config.gridDimX: resident + 1
      config.attrs:
        - {id: hipLaunchAttributeCooperative, val: {cooperative: 0}}
      config.numAttrs: 1
    bugs: [amd-launch-attributes-refused]
  priority:
    params: {runs: [false]}
    given:
      urgent: hipDeviceGetStreamPriorityRange(null, _)
    args:
      config.attrs:
        - {id: hipLaunchAttributePriority, val: {priority: urgent}}
      config.numAttrs: 1
    after:
      - check: hipGraphKernelNodeGetAttribute(found.nodes, hipKernelNodeAttributePriority, _).priority == urgent
    bugs: [amd-launch-attributes-refused]

negative:
  null-config:
    args: {config: null}
    expect: hipErrorInvalidValue
  null-kernel:
    args: {f: null}
    expect: hipErrorInvalidHandle
  no-arguments:
    args: {params: null}
    expect: hipErrorInvalidValue
  both-kinds-of-arguments:
    args: {extra: packed}
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-driver-launch-ignores-extra
        fails: [hipSuccess, data in a]
  empty-grid:
    params:
      size: &empty {x: [0, 1, 1], y: [1, 0, 1], z: [1, 1, 0]}
    args:
      config.gridDimX: size[0]
      config.gridDimY: size[1]
      config.gridDimZ: size[2]
    expect: &bad-shape {nvidia: hipErrorInvalidValue, default: hipErrorInvalidConfiguration}
    differs: &why HIP's header names no code for a bad shape. AMD gives that of CUDA's runtime, and NVIDIA that of its driver.
  empty-block:
    params: {size: *empty}
    args: &block
      config.blockDimX: size[0]
      config.blockDimY: size[1]
      config.blockDimZ: size[2]
    expect: *bad-shape
    differs: *why
  block-too-large:
    params:
      size: {x: [1025, 1, 1], y: [1, 1025, 1], z: [1, 1, 1025], in-all: [16, 16, 5]}
    args: *block
    expect: *bad-shape
    differs: *why
  too-much-shared-memory:
    args:
      config.sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1
  invalidated-capture:
    args: {config.hStream: broken}
    bugs:
      - id: amd-driver-launch-ignores-capture
        fails: [hipSuccess, data in a]
  no-such-attribute:
    args:
      config.attrs:
        - {id: 999}
      config.numAttrs: 1
    expect: {nvidia: hipErrorInvalidValue, default: [hipErrorInvalidValue, hipErrorInvalidConfiguration]}
    differs: HIP names no code for an attribute that it does not know.
  cooperative-grid-too-large:
    requires:
      - attribute(hipDeviceAttributeCooperativeLaunch)
    args:
      <<: *together
      config.gridDimX: resident + 1
    expect: hipErrorCooperativeLaunchTooLarge

unobservable:
  ignore config.attrs.val.accessPolicyWindow.*: AMD's devices have no such window.
  ignore config.attrs.val.syncPolicy: It is an attribute of streams, and not of launches.
  ignore config.attrs.val.memSyncDomain*: It changes only how fast a fence is.
  ignore config.attrs.val.dynDataPrefetch*: A hint may be ignored.
  ignore config.attrs.val.cluster*: No AMD device with clusters has been measured.

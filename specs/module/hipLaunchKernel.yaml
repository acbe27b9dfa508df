extends: launch.yaml
api: hipLaunchKernel
summary: Runs a kernel in stream order, with its grid and block given as triples.
omit:
  - args.f
  - args.gridDimX
  - args.gridDimY
  - args.gridDimZ
  - args.blockDimX
  - args.blockDimY
  - args.blockDimZ
  - args.kernelParams
  - shapes
  - null-kernel
  - no-arguments
  - empty-grid
  - empty-block
  - block-too-large
  - null-argument
requires:
  - kernels
  # Older AMD runtimes take only the address of a kernel that was compiled into the program.
  - nvidia or since(7, 1)

args:
  function_address: kernel
  numBlocks: {x: 2, y: 1, z: 1}
  dimBlocks: {x: 64, y: 1, z: 1}
  args: [values, values + 8, values + 16]

cases:
  captured:
    summary: It becomes a kernel node, and does not run.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    effect: []
    then:
      - let:
          found: hipGraphGetNodes(hipStreamEndCapture(s, _), _, out(1))
      - check: found.numNodes == 1
      - check: hipGraphNodeGetType(found.nodes, _) == hipGraphNodeTypeKernel
  shape:
    params:
      shape:
        one-thread: {grid: {x: 1, y: 1, z: 1}, block: {x: 1, y: 1, z: 1}}
        largest-block: {grid: {x: 1, y: 1, z: 1}, block: {x: 1024, y: 1, z: 1}}
        three-dimensions: {grid: {x: 2, y: 3, z: 4}, block: {x: 8, y: 4, z: 2}}
    args: {numBlocks: shape.grid, dimBlocks: shape.block}

negative:
  null-function:
    args: {function_address: null}
    expect: hipErrorInvalidDeviceFunction
  null-arguments:
    args: {args: null}
    expect: hipErrorInvalidValue
  no-blocks:
    params:
      grid: &empty
        x: {x: 0, y: 1, z: 1}
        y: {x: 1, y: 0, z: 1}
        z: {x: 1, y: 1, z: 0}
    args: {numBlocks: grid}
    expect: &bad-shape {nvidia: hipErrorInvalidValue, default: hipErrorInvalidConfiguration}
  no-threads:
    params: {block: *empty}
    args: {dimBlocks: block}
    expect: *bad-shape
  too-many-threads:
    args:
      dimBlocks: {x: 16, y: 16, z: 5}
    expect: *bad-shape
  null-among-arguments:
    # AMD's runtime reads through the pointer in hipModuleLaunchKernel, which shares this code.
    requires: [nvidia or sim]
    args:
      args[1]: null
    expect: hipErrorInvalidValue

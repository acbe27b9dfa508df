api: hipDrvGraphAddMemcpyNode
summary: Adds a node that copies a box, described as the driver does, when its graph is launched.
include:
  - on-each-device
  - adds-a-node:
      type: hipGraphNodeTypeMemcpy
      node: phGraphNode
      graph: hGraph
      dependencies: dependencies
      counts: [1, 2, 3]
  - orders-its-neighbours: {written: b, node: phGraphNode, dependencies: dependencies}
  - adds-a-working-node:
      varied:
        call:
          copyParams.dstXInBytes: round
      node: phGraphNode
      graph: hGraph
  - box-copy-node-cases: {copy: copyParams, driver: true}
  - harmless-during-capture
  - misused-boxes: {copy: copyParams, driver: true}
omit: [null-dependency]
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  slices: [2, 1]

given:
  a: pitched(from, 64, 6, 4)
  b: pitched(to, 96, 8, 4)

args:
  phGraphNode: _
  hGraph: g
  dependencies: null
  numDependencies: 0
  copyParams:
    srcMemoryType: hipMemoryTypeDevice if from == device else hipMemoryTypeHost
    srcDevice: a if from == device else null
    srcHost: null if from == device else a
    srcPitch: a.pitch
    srcHeight: 6
    srcXInBytes: 3
    srcY: 2
    srcZ: 1
    dstMemoryType: hipMemoryTypeDevice if to == device else hipMemoryTypeHost
    dstDevice: b if to == device else null
    dstHost: null if to == device else b
    dstPitch: b.pitch
    dstHeight: 8
    dstXInBytes: 9
    dstY: 1
    dstZ: 2
    WidthInBytes: 21
    Height: 3
    Depth: slices
  ctx: hipCtxGetCurrent(_)

effect: copy_described(copyParams)

bugs:
  - id: amd-pageable-copy-node-ignores-layout
    when: from == pageable and to == pageable

cases:
  to-array:
    params: {from: all}
    given:
      volume: array(1, 32, 8, 4)
    args: {copyParams.dstMemoryType: hipMemoryTypeArray, copyParams.dstArray: volume, copyParams.dstDevice: null}
  from-array:
    params: {to: all}
    given:
      volume: array(1, 32, 8, 4)
    args: {copyParams.srcMemoryType: hipMemoryTypeArray, copyParams.srcArray: volume, copyParams.srcDevice: null}
  keeps-its-place:
    bugs:
      - id: amd-update-crashes-on-driver-copy-node
        when: way == 3
  large-copy:
    requires:
      - amd and not sim # To save time, as for the functions that change a node.
  between-arrays:
    args:
      copyParams.srcMemoryType: hipMemoryTypeArray
      copyParams.srcArray: array(1, 32, 8, 4)
      copyParams.srcDevice: null
      copyParams.dstMemoryType: hipMemoryTypeArray
      copyParams.dstArray: array(1, 32, 8, 4)
      copyParams.dstDevice: null

negative:
  null-parameters:
    args: {copyParams: null}
    expect: hipErrorInvalidValue
  null-src:
    args: {copyParams.srcDevice: null}
    expect: hipErrorInvalidValue
  null-dst:
    args: {copyParams.dstDevice: null}
    expect: hipErrorInvalidValue
  src-outside:
    params: &outside
      at: {x: [1MiB, 0, 0], y: [0, 1MiB, 0], z: [0, 0, 4]}
    args:
      copyParams.srcXInBytes: at[0]
      copyParams.srcY: at[1]
      copyParams.srcZ: at[2]
    expect: hipErrorInvalidValue
  dst-outside:
    params: *outside
    args:
      copyParams.dstXInBytes: at[0]
      copyParams.dstY: at[1]
      copyParams.dstZ: at[2]
    expect: hipErrorInvalidValue
  too-wide:
    args: {copyParams.WidthInBytes: 1MiB}
    expect: hipErrorInvalidValue
  too-tall:
    args: {copyParams.Height: 1MiB}
    expect: hipErrorInvalidValue
  too-deep:
    args: {copyParams.Depth: 1MiB}
    expect: hipErrorInvalidValue
  src-rows-too-far-apart:
    args: {copyParams.srcPitch: 1MiB}
    expect: hipErrorInvalidValue
  dst-rows-too-far-apart:
    args: {copyParams.dstPitch: 1MiB}
    expect: hipErrorInvalidValue
  src-slices-too-far-apart:
    args: {copyParams.srcHeight: 1MiB}
    expect: hipErrorInvalidValue
  dst-slices-too-far-apart:
    args: {copyParams.dstHeight: 1MiB}
    expect: hipErrorInvalidValue
  unknown-src-type:
    args: {copyParams.srcMemoryType: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-copy-node-unknown-memory-type, nvidia-copy-node-unknown-memory-type]
  unknown-dst-type:
    args: {copyParams.dstMemoryType: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-copy-node-unknown-memory-type, nvidia-copy-node-unknown-memory-type]
  null-context:
    args: {ctx: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}

unobservable:
  ignore copyParams.*LOD: AMD does not read them.

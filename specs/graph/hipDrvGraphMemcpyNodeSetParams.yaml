api: hipDrvGraphMemcpyNodeSetParams
summary: Makes a memcpy node copy another box, described as the driver does.
include:
  - on-each-device
  - changes-a-node: {node: hNode}
  - changes-a-working-node:
      varied:
        call:
          nodeParams.dstXInBytes: round
  - box-copy-node-cases: {copy: nodeParams, driver: true, changes: true}
  - harmless-during-capture
  - misused-boxes: {copy: nodeParams, driver: true}
omit: [reaches-an-executable-by-update, changed-while-disabled]

params:
  from: [device, pageable, pinned]
  to: [device, pageable]

given:
  old: buffer(device, 256)
  ones: buffer(device, 256)
  row:
    srcMemoryType: hipMemoryTypeDevice
    srcDevice: ones
    srcPitch: 256
    srcHeight: 1
    dstMemoryType: hipMemoryTypeDevice
    dstDevice: old
    dstPitch: 256
    dstHeight: 1
    WidthInBytes: 256
    Height: 1
    Depth: 1
  n: hipDrvGraphAddMemcpyNode(_, g, null, 0, row, hipCtxGetCurrent(_))
  a: pitched(from, 64, 6, 4)
  b: pitched(to, 96, 8, 4)

setup:
  - do: hipMemsetAsync(ones, 0x11, 256, s)
    effect: fill(ones, 0x11, 256)

args:
  hNode: n
  nodeParams:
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
    Depth: 2

effect: copy_described(nodeParams)

bugs:
  - id: amd-pageable-copy-node-ignores-layout
    when: from == pageable and to == pageable

cases:
  to-an-array:
    given:
      volume: array(1, 32, 8, 4)
    args: {nodeParams.dstMemoryType: hipMemoryTypeArray, nodeParams.dstArray: volume, nodeParams.dstDevice: null}
  from-an-array:
    given:
      volume: array(1, 32, 8, 4)
    args: {nodeParams.srcMemoryType: hipMemoryTypeArray, nodeParams.srcArray: volume, nodeParams.srcDevice: null}
  host-to-an-array:
    params: {from: [pageable, pinned]}
    given: &volume
      volume: array(1, 32, 8, 4)
    args: {nodeParams.dstMemoryType: hipMemoryTypeArray, nodeParams.dstArray: volume, nodeParams.dstDevice: null}
  array-to-the-host:
    params: {to: [pageable, pinned]}
    given: *volume
    args: {nodeParams.srcMemoryType: hipMemoryTypeArray, nodeParams.srcArray: volume, nodeParams.srcDevice: null}
  between-arrays:
    args:
      nodeParams.srcMemoryType: hipMemoryTypeArray
      nodeParams.srcArray: array(1, 32, 8, 4)
      nodeParams.srcDevice: null
      nodeParams.dstMemoryType: hipMemoryTypeArray
      nodeParams.dstArray: array(1, 32, 8, 4)
      nodeParams.dstDevice: null

negative:
  null-parameters:
    args: {nodeParams: null}
    expect: hipErrorInvalidValue
  null-src:
    args: {nodeParams.srcDevice: null}
    expect: hipErrorInvalidValue
  null-dst:
    args: {nodeParams.dstDevice: null}
    expect: hipErrorInvalidValue
  src-outside:
    params: &outside
      at: {x: [1MiB, 0, 0], y: [0, 1MiB, 0], z: [0, 0, 4]}
    args:
      nodeParams.srcXInBytes: at[0]
      nodeParams.srcY: at[1]
      nodeParams.srcZ: at[2]
    expect: hipErrorInvalidValue
  dst-outside:
    params: *outside
    args:
      nodeParams.dstXInBytes: at[0]
      nodeParams.dstY: at[1]
      nodeParams.dstZ: at[2]
    expect: hipErrorInvalidValue
  too-wide:
    args: {nodeParams.WidthInBytes: 1MiB}
    expect: hipErrorInvalidValue
  too-tall:
    args: {nodeParams.Height: 1MiB}
    expect: hipErrorInvalidValue
  too-deep:
    args: {nodeParams.Depth: 1MiB}
    expect: hipErrorInvalidValue
  src-rows-too-far-apart:
    args: {nodeParams.srcPitch: 1MiB}
    expect: hipErrorInvalidValue
  dst-rows-too-far-apart:
    args: {nodeParams.dstPitch: 1MiB}
    expect: hipErrorInvalidValue
  src-slices-too-far-apart:
    args: {nodeParams.srcHeight: 1MiB}
    expect: hipErrorInvalidValue
  dst-slices-too-far-apart:
    args: {nodeParams.dstHeight: 1MiB}
    expect: hipErrorInvalidValue
  unknown-src-type:
    args: {nodeParams.srcMemoryType: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-copy-node-unknown-memory-type, nvidia-copy-node-unknown-memory-type]
  unknown-dst-type:
    args: {nodeParams.dstMemoryType: 99}
    expect: hipErrorInvalidValue
    bugs: [amd-copy-node-unknown-memory-type, nvidia-copy-node-unknown-memory-type]

unobservable:
  ignore nodeParams.*LOD: AMD does not read them.

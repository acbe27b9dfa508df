api: hipDrvGraphMemcpyNodeGetParams
summary: Gives a memcpy node's parameters as the driver describes them.
tags: [graph]

params:
  from: [device, pinned, pageable]

given:
  g: hipGraphCreate(_, 0)
  a: pitched(from, 64, 6, 4)
  b: pitched(device, 96, 8, 5)
  box:
    srcMemoryType: hipMemoryTypeDevice if from == device else hipMemoryTypeHost
    srcDevice: a if from == device else null
    srcHost: null if from == device else a
    srcPitch: a.pitch
    srcHeight: 6
    srcXInBytes: 3
    srcY: 2
    srcZ: 1
    dstMemoryType: hipMemoryTypeDevice
    dstDevice: b
    dstPitch: b.pitch
    dstHeight: 8
    dstXInBytes: 9
    dstY: 1
    dstZ: 3
    WidthInBytes: 21
    Height: 4
    Depth: 2
  n: hipDrvGraphAddMemcpyNode(_, g, null, 0, box, hipCtxGetCurrent(_))

args:
  hNode: n
  nodeParams: _

then: &checks
  - let: {got: nodeParams}
  - check:
      - got.srcMemoryType == box.srcMemoryType and got.dstMemoryType == hipMemoryTypeDevice
      - (got.srcDevice if from == device else got.srcHost) == a and got.dstDevice == b
      - got.srcArray == null and got.dstArray == null and got.dstHost == null and got.srcLOD == 0 and got.dstLOD == 0
      - got.srcPitch == a.pitch and got.srcHeight == 6 and got.dstPitch == b.pitch and got.dstHeight == 8
      - got.srcXInBytes == 3 and got.srcY == 2 and got.srcZ == 1
      - got.dstXInBytes == 9 and got.dstY == 1 and got.dstZ == 3
      - got.WidthInBytes == 21 and got.Height == 4 and got.Depth == 2

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-node:
    args: {hNode: null}
    expect: hipErrorInvalidValue
  null-parameters:
    args: {nodeParams: null}
    expect: hipErrorInvalidValue

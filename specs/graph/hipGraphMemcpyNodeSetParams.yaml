api: hipGraphMemcpyNodeSetParams
summary: Makes a memcpy node copy another box.
include:
  - on-each-device
  - changes-a-node
  - changes-a-working-node:
      varied:
        call:
          pNodeParams.dstPos.x: round
  - box-copy-node-cases: {copy: pNodeParams, changes: true}
  - harmless-during-capture
  - misused-boxes: {copy: pNodeParams}
omit: [changed-while-disabled]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]

given:
  old: buffer(device, 256)
  ones: buffer(device, 256)
  row:
    srcPtr: {ptr: ones, pitch: 256, xsize: 256, ysize: 1}
    dstPtr: {ptr: old, pitch: 256, xsize: 256, ysize: 1}
    extent: {width: 256, height: 1, depth: 1}
    kind: hipMemcpyDefault
  n: hipGraphAddMemcpyNode(_, g, null, 0, row)
  a: pitched(from, 64, 6, 5)
  b: pitched(to, 96, 8, 4)

setup:
  - do: hipMemsetAsync(ones, 0x11, 256, s)
    effect: fill(ones, 0x11, 256)

args:
  node: n
  pNodeParams:
    srcPtr: a
    srcPos: {x: 3, y: 2, z: 3}
    dstPtr: b
    dstPos: {x: 9, y: 1, z: 2}
    extent: {width: 21, height: 3, depth: 2}
    kind: hipMemcpyDefault

effect: copy_described(pNodeParams)

bugs:
  - id: amd-pageable-copy-node-ignores-layout
    when: from == pageable and to == pageable

cases:
  reaches-an-executable-by-update:
    args:
      pNodeParams.extent: {width: 21, height: 1, depth: 1}
  to-an-array:
    given:
      b: array(1, 32, 8, 4)
    args:
      pNodeParams: {srcPtr: a, dstArray: b, dstPos: {x: 9, y: 1, z: 2}, extent: {width: 21, height: 3, depth: 2}, kind: hipMemcpyDefault}
  from-an-array:
    given:
      a: array(1, 32, 6, 5)
    args:
      pNodeParams: {srcArray: a, srcPos: {x: 3, y: 2, z: 3}, dstPtr: b, extent: {width: 21, height: 3, depth: 2}, kind: hipMemcpyDefault}
  array-and-host:
    params:
      memory: [pinned, pageable]
      way: {in: 0, out: 1, between-arrays: 2}
    where: way != 2 or memory == pinned
    given:
      images: each(i, 2, array(4, 32, 8, 4))
      plain: pitched(memory, 84, 3, 2)
      extent: {width: 21, height: 3, depth: 2}
      copies:
        - {srcPtr: plain, dstArray: "images[0]", extent: extent, kind: hipMemcpyHostToDevice}
        - {srcArray: "images[0]", dstPtr: plain, extent: extent, kind: hipMemcpyDeviceToHost}
        - {srcArray: "images[0]", dstArray: "images[1]", extent: extent, kind: hipMemcpyDeviceToDevice}
    args:
      pNodeParams: copies[way]

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  no-source:
    args: {pNodeParams.srcPtr.ptr: null}
    expect: hipErrorInvalidValue
  no-destination:
    args: {pNodeParams.dstPtr.ptr: null}
    expect: hipErrorInvalidValue
  two-sources:
    args:
      pNodeParams.srcArray: array(1, 64, 6, 5)
    expect: hipErrorInvalidValue
  unknown-kind:
    args: {pNodeParams.kind: 99}
    expect: hipErrorInvalidMemcpyDirection
  dst-pitch-below-width:
    args: {pNodeParams.dstPtr.pitch: 20}
    expect: hipErrorInvalidPitchValue
  src-pitch-below-width:
    args: {pNodeParams.srcPtr.pitch: 20}
    expect: hipErrorInvalidPitchValue
  past-end-of-dst:
    args: {pNodeParams.dstPos.z: 4}
    expect: hipErrorInvalidValue
    after:
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: fill(old, 0x11, 256)
    bugs: [amd-changed-copy-node-bounds]
  src-far-outside:
    params: &far
      at: {x: {x: 1MiB}, y: {x: 0, y: 1MiB}, z: {x: 0, z: 1MiB}}
    args: {pNodeParams.srcPos: at}
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-changed-copy-node-bounds
        when: at.x == 0
  dst-far-outside:
    params: *far
    args: {pNodeParams.dstPos: at}
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-changed-copy-node-bounds
        when: at.x == 0
  too-wide:
    args: {pNodeParams.extent.width: 1MiB}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
  too-tall:
    args: {pNodeParams.extent.height: 1MiB}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
    bugs: [amd-changed-copy-node-bounds]
  too-deep:
    args: {pNodeParams.extent.depth: 1MiB}
    expect: hipErrorInvalidValue
    bugs: [amd-changed-copy-node-bounds]
  src-slices-too-far-apart:
    args: {pNodeParams.srcPtr.ysize: 1MiB}
    expect: hipErrorInvalidValue
    bugs: [amd-changed-copy-node-bounds]
  dst-slices-too-far-apart:
    args: {pNodeParams.dstPtr.ysize: 1MiB}
    expect: hipErrorInvalidValue
    bugs: [amd-changed-copy-node-bounds]
  src-wider-than-its-pitch:
    args: {pNodeParams.srcPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  dst-wider-than-its-pitch:
    args: {pNodeParams.dstPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  unlike-elements:
    args:
      pNodeParams: "{srcArray: array(1, 32), dstArray: array(4, 32), extent: {width: 8, height: 1, depth: 1}, kind: hipMemcpyDeviceToDevice}"
    expect: hipErrorInvalidValue

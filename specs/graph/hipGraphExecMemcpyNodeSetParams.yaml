api: hipGraphExecMemcpyNodeSetParams
summary: Makes a memcpy node of an executable graph copy another row, in the same direction.
include:
  - on-each-device
  - changes-an-executable-node
  - changes-a-working-node:
      varied:
        call:
          pNodeParams.dstPos.x: round
      launched: exec
  - box-copy-node-cases:
      copy: pNodeParams
      changes: true
      # See the difference `box-in-executable`.
      answer: {nvidia: hipErrorInvalidValue, default: hipSuccess}
  - harmless-during-capture

params:
  route:
    device-to-device: {from: device, to: device, kind: hipMemcpyDeviceToDevice}
    host-to-device: {from: pinned, to: device, kind: hipMemcpyHostToDevice}
    device-to-host: {from: device, to: pinned, kind: hipMemcpyDeviceToHost}
    inferred: {from: device, to: device, kind: hipMemcpyDefault}
  bytes: [300, 1, 256]

given:
  old: buffer(route.to, 256)
  ones: buffer(route.from, 256)
  row:
    srcPtr: {ptr: ones, pitch: 256, xsize: 256, ysize: 1}
    dstPtr: {ptr: old, pitch: 256, xsize: 256, ysize: 1}
    extent: {width: 256, height: 1, depth: 1}
    kind: route.kind
  n: hipGraphAddMemcpyNode(_, g, null, 0, row)
  a: pitched(route.from, 512, 3, 4)
  b: pitched(route.to, 512, 3, 3)

setup:
  - do: hipMemsetAsync(ones, 0x11, 256, s)
    effect: fill(ones, 0x11, 256)
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  hGraphExec: exec
  node: n
  pNodeParams:
    srcPtr: a
    srcPos: {x: 3, y: 2, z: 3}
    dstPtr: b
    dstPos: {x: 9, y: 1, z: 2}
    extent: {width: bytes, height: 1, depth: 1}
    kind: route.kind

effect: copy_described(pNodeParams)

cases:
  between-arrays:
    given:
      arrays: each(i, 4, array(1, 32))
      row: "{srcArray: arrays[0], dstArray: arrays[1], extent: {width: 21, height: 1, depth: 1}, kind: route.kind}"
    args:
      pNodeParams: "{srcArray: arrays[2], dstArray: arrays[3], extent: {width: 21, height: 1, depth: 1}, kind: route.kind}"
  changed-while-disabled:
    bugs: [amd-copy-node-changed-while-disabled]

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
  past-end-of-dst:
    args: {pNodeParams.dstPos.z: 3}
    expect: hipErrorInvalidValue
  direction-reversed:
    params: {route: [host-to-device]}
    args: {pNodeParams.srcPtr: b, pNodeParams.dstPtr: a, pNodeParams.kind: hipMemcpyDeviceToHost}
    expect: hipErrorInvalidValue
  src-far-outside:
    params: &far
      at: {x: {x: 1MiB}, y: {y: 1MiB}, z: {z: 1MiB}}
    args: {pNodeParams.srcPos: at}
    expect: hipErrorInvalidValue
  dst-far-outside:
    params: *far
    args: {pNodeParams.dstPos: at}
    expect: hipErrorInvalidValue
  too-wide:
    args: {pNodeParams.extent.width: 1MiB}
    expect: hipErrorInvalidValue
  too-tall:
    args: {pNodeParams.extent.height: 1MiB}
    expect: hipErrorInvalidValue
  too-deep:
    args: {pNodeParams.extent.depth: 1MiB}
    expect: hipErrorInvalidValue
  src-slices-too-far-apart:
    args: {pNodeParams.srcPtr.ysize: 1MiB}
    expect: hipErrorInvalidValue
  dst-slices-too-far-apart:
    args: {pNodeParams.dstPtr.ysize: 1MiB}
    expect: hipErrorInvalidValue
  src-wider-than-its-pitch:
    args: {pNodeParams.srcPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  dst-wider-than-its-pitch:
    args: {pNodeParams.dstPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  unlike-elements:
    args:
      pNodeParams: "{srcArray: array(1, 32), dstArray: array(4, 32), extent: {width: 8, height: 1, depth: 1}, kind: hipMemcpyDeviceToDevice}"
    expect: hipErrorInvalidValue

api: hipGraphAddMemcpyNode
summary: Adds a node that copies a box between pitched buffers or arrays when its graph is launched.
include:
  - on-each-device
  - from-threads
  - adds-a-node: {type: hipGraphNodeTypeMemcpy}
  - orders-its-neighbours: {written: b}
  - adds-a-working-node:
      varied:
        call:
          pCopyParams.dstPos.x: round
  - box-copy-node-cases: {copy: pCopyParams, at_a_seam: crash}
  - harmless-during-capture
  - misused-boxes: {copy: pCopyParams}
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  box:
    inner: {src: {x: 3, y: 2, z: 3}, dst: {x: 9, y: 1, z: 2}, extent: {width: 21, height: 3, depth: 2}}
    whole: {src: {}, dst: {}, extent: {width: 64, height: 6, depth: 4}}
    row: {src: {y: 1}, dst: {z: 2}, extent: {width: 64, height: 1, depth: 1}}
    last-byte: {src: {x: 63, y: 5, z: 4}, dst: {x: 95, y: 7, z: 3}, extent: {width: 1, height: 1, depth: 1}}

given:
  a: pitched(from, 64, 6, 5)
  b: pitched(to, 96, 8, 4)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pCopyParams: {srcPtr: a, srcPos: box.src, dstPtr: b, dstPos: box.dst, extent: box.extent, kind: hipMemcpyDefault}

effect: copy_described(pCopyParams)

bugs:
  - id: amd-pageable-copy-node-ignores-layout
    when: from == pageable and to == pageable

cases:
  stated-direction:
    params:
      route:
        host-to-device: {from: pageable, to: device, kind: hipMemcpyHostToDevice}
        device-to-host: {from: device, to: pageable, kind: hipMemcpyDeviceToHost}
        device-to-device: {from: device, to: device, kind: hipMemcpyDeviceToDevice}
        host-to-host: {from: pageable, to: pageable, kind: hipMemcpyHostToHost}
    given:
      a: pitched(route.from, 64, 6, 5)
      b: pitched(route.to, 96, 8, 4)
    args: {pCopyParams.kind: route.kind}
    bugs:
      - id: amd-pageable-copy-node-ignores-layout
        when: route.from == route.to and route.to == pageable

  to-array:
    summary: An array's position, and the width, are in its elements.
    params: {from: all, element: [1, 4]}
    given:
      a: pitched(from, 128, 6, 5)
      b: array(element, 32, 8, 4)
    args:
      pCopyParams: {srcPtr: a, srcPos: {y: 2, z: 3}, dstArray: b, dstPos: box.dst, extent: box.extent, kind: hipMemcpyDefault}
    bugs:
      - id: amd-array-copy-node-default-kind
        when: from == pageable

  from-array:
    params: {to: all, element: [1, 4]}
    given:
      a: array(element, 32, 6, 5)
    args:
      pCopyParams: {srcArray: a, srcPos: box.src, dstPtr: b, dstPos: {y: 1, z: 2}, extent: box.extent, kind: hipMemcpyDefault}
    bugs:
      - id: amd-array-copy-node-default-kind
        when: to == pageable

  pointer-position-is-in-bytes:
    summary: The pointer's side of a copy counts in bytes, even if the other side is an array.
    given:
      a: pitched(device, 128, 6, 5)
      b: array(4, 32, 8, 4)
    args:
      pCopyParams: {srcPtr: a, srcPos: {x: 4}, dstArray: b, extent: box.extent, kind: hipMemcpyDefault}
    bugs: [nvidia-pointer-position-in-elements]

  between-arrays:
    params: {element: [1, 4]}
    given:
      a: array(element, 32, 6, 5)
      b: array(element, 32, 8, 4)
    args:
      pCopyParams: {srcArray: a, srcPos: box.src, dstArray: b, dstPos: box.dst, extent: box.extent, kind: hipMemcpyDeviceToDevice}

  after-its-dependency:
    summary: The node copies what the node before it wrote.
    params: {to: all}
    given:
      paint: {dst: a, value: 0x5A, elementSize: 1, width: a.size, height: 1}
      earlier: hipGraphAddMemsetNode(_, g, null, 0, paint)
    args: {pDependencies: [earlier], numDependencies: 1}
    before:
      - effect: fill(a, 0x5A, a.size)
  second-slice:
    args: {pCopyParams.srcPos.z: 1}
    bugs: [amd-pitched-memory-has-one-slice]

negative:
  null-parameters:
    args: {pCopyParams: null}
    expect: hipErrorInvalidValue
  no-source:
    args: {pCopyParams.srcPtr.ptr: null}
    expect: hipErrorInvalidValue
  no-destination:
    args: {pCopyParams.dstPtr.ptr: null}
    expect: hipErrorInvalidValue
  two-sources:
    args:
      pCopyParams.srcArray: array(1, 64, 6, 5)
    expect: hipErrorInvalidValue
  two-destinations:
    args:
      pCopyParams.dstArray: array(1, 96, 8, 4)
    expect: hipErrorInvalidValue
  unknown-kind:
    args: {pCopyParams.kind: 99}
    expect: hipErrorInvalidMemcpyDirection
  src-pitch-below-width:
    params: {box: [whole]}
    args: {pCopyParams.srcPtr.pitch: 63}
    expect: hipErrorInvalidPitchValue
  dst-pitch-below-width:
    params: {box: [whole]}
    args: {pCopyParams.dstPtr.pitch: 63}
    expect: hipErrorInvalidPitchValue
  past-end-of-src:
    params: {box: [last-byte]}
    args: {pCopyParams.srcPos.z: 5}
    expect: hipErrorInvalidValue
    bugs: [amd-added-copy-node-bounds]
  past-end-of-dst:
    params: {box: [last-byte]}
    args: {pCopyParams.dstPos.z: 4}
    expect: hipErrorInvalidValue
    bugs: [amd-added-copy-node-bounds]
  src-far-outside:
    params: &far
      at: {x: {x: 1MiB}, y: {x: 0, y: 1MiB}, z: {x: 0, z: 1MiB}}
    args: {pCopyParams.srcPos: at}
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-added-copy-node-bounds
        when: at.x == 0
  dst-far-outside:
    params: *far
    args: {pCopyParams.dstPos: at}
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-added-copy-node-bounds
        when: at.x == 0
  too-wide:
    args: {pCopyParams.extent.width: 1MiB}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
  too-tall:
    args: {pCopyParams.extent.height: 1MiB}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
    bugs: [amd-added-copy-node-bounds]
  too-deep:
    args: {pCopyParams.extent.depth: 1MiB}
    expect: hipErrorInvalidValue
    bugs: [amd-added-copy-node-bounds]
  src-slices-too-far-apart:
    args: {pCopyParams.srcPtr.ysize: 1MiB}
    expect: hipErrorInvalidValue
    bugs: [amd-added-copy-node-bounds]
  dst-slices-too-far-apart:
    args: {pCopyParams.dstPtr.ysize: 1MiB}
    expect: hipErrorInvalidValue
    bugs: [amd-added-copy-node-bounds]
  src-wider-than-its-pitch:
    args: {pCopyParams.srcPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  dst-wider-than-its-pitch:
    args: {pCopyParams.dstPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  unlike-elements:
    args:
      pCopyParams: "{srcArray: array(1, 32), dstArray: array(4, 32), extent: {width: 8, height: 1, depth: 1}, kind: hipMemcpyDeviceToDevice}"
    expect: hipErrorInvalidValue
  each-direction:
    bugs:
      - id: amd-added-copy-node-bounds
        when: fault == 3 and (from if side == 0 else to) == device

api: hipMemcpy3DAsync
summary: Copies a box between pitched buffers or arrays, in stream order.
extends: stream-work.yaml

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  box:
    inner: {width: 11, height: 3, depth: 2}
    whole-source: {width: 16, height: 5, depth: 3}

given:
  a: pitched(from, 16, 5, 3)
  b: pitched(to, 24, 6, 4)
  linear: a
  direction: (hipMemcpyDeviceToDevice if to == device else hipMemcpyDeviceToHost) if from == device else
             (hipMemcpyHostToDevice if to == device else hipMemcpyHostToHost)

args:
  p:
    srcPtr: a
    dstPtr: b
    extent: box
    kind: direction
  stream: s

effect: copy3d(b, p.dstPos, a, p.srcPos, p.extent)

cases:
  far-corner:
    summary: The box touches the last byte of both buffers.
    params: {from: all, to: all}
    args:
      p.srcPos: {x: 5, y: 2, z: 1}
      p.dstPos: {x: 13, y: 3, z: 2}
    bugs:
      - id: amd-pitched-memory-has-one-slice
        when: from == device
  inferred-direction:
    params:
      from: [device, pageable, pinned, managed]
      to: [device, pageable, pinned, managed]
    where: from == device or to == device
    args: {p.kind: hipMemcpyDefault}
  empty:
    params:
      box:
        no-width: {width: 0, height: 3, depth: 2}
        no-height: {width: 11, height: 0, depth: 2}
        no-depth: {width: 11, height: 3, depth: 0}

  to-array:
    summary: The extent and the array's position count elements.
    requires: &arrays
      - nvidia or attribute(hipDeviceAttributeImageSupport)
    params: {from: all, element: [1, 4, 16]}
    given:
      a: pitched(from, 16 * element, 5, 3)
      b: array(element, 24, 6, 4)
    args:
      p:
        srcPtr: a
        srcPos: {y: 2, z: 1}
        dstArray: b
        dstPos: {x: 13, y: 3, z: 2}
        extent: box
        kind: direction
    bugs:
      - id: amd-pageable-to-array-overwrites-row
        when: from == pageable and element == 16
  from-array:
    requires: *arrays
    params: {to: all, element: [1, 4, 16]}
    given:
      a: array(element, 16, 5, 3)
      b: pitched(to, 24 * element, 6, 4)
    args:
      p:
        srcArray: a
        srcPos: {x: 5, y: 2, z: 1}
        dstPtr: b
        dstPos: {y: 3, z: 2}
        extent: box
        kind: direction
  position-in-bytes:
    summary: A buffer's position counts bytes, even with an array at the other end.
    requires: *arrays
    given:
      a: array(4, 16, 5, 3)
      b: pitched(device, 96, 6, 4)
    args:
      p: {srcArray: a, dstPtr: b, dstPos: {x: 12}, extent: box, kind: direction}
    bugs: [nvidia-pointer-position-in-elements]
  between-arrays:
    requires: *arrays
    params: {element: [1, 4, 16]}
    given:
      a: array(element, 16, 5, 3)
      b: array(element, 24, 6, 4)
    args:
      p:
        srcArray: a
        srcPos: {x: 5, y: 2, z: 1}
        dstArray: b
        dstPos: {x: 13, y: 3, z: 2}
        extent: box
        kind: hipMemcpyDeviceToDevice

negative:
  null-description:
    args: {p: null}
    expect: hipErrorInvalidValue
  no-src:
    args: {p.srcPtr.ptr: null}
    expect: hipErrorInvalidValue
  no-dst:
    args: {p.dstPtr.ptr: null}
    expect: hipErrorInvalidValue
  two-srcs:
    requires: *arrays
    given:
      other: array(1, 24, 6, 4)
    args: {p.srcArray: other}
    expect: hipErrorInvalidValue
  two-dsts:
    requires: *arrays
    given:
      other: array(1, 24, 6, 4)
    args: {p.dstArray: other}
    expect: hipErrorInvalidValue
  src-pitch-below-width:
    args: {p.srcPtr.pitch: 10}
    expect: hipErrorInvalidPitchValue
  dst-pitch-below-width:
    args: {p.dstPtr.pitch: 10}
    expect: hipErrorInvalidPitchValue
  box-outside-src:
    params:
      side: {right: 0, bottom: 1, back: 2}
    args:
      p.srcPos: "[{x: a.pitch - 10}, {y: 3, z: 1}, {z: 2}][side]"
    expect: hipErrorInvalidValue
  box-outside-dst:
    params:
      side: {right: 0, bottom: 1, back: 2}
    args:
      p.dstPos: "[{x: b.pitch - 10}, {y: 4, z: 2}, {z: 3}][side]"
    expect: hipErrorInvalidValue
  too-wide:
    args: {p.extent.width: a.pitch + 1}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
  too-high:
    args: {p.extent.height: 16}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
  too-deep:
    args: {p.extent.depth: 4}
    expect: hipErrorInvalidValue
  no-such-kind:
    args: {p.kind: 5}
    expect: hipErrorInvalidMemcpyDirection
  unlike-elements:
    requires: *arrays
    given:
      narrow: array(1, 24, 6, 4)
      wide: array(4, 24, 6, 4)
    args:
      p: {srcArray: narrow, dstArray: wide, extent: box, kind: hipMemcpyDeviceToDevice}
    expect: hipErrorInvalidValue

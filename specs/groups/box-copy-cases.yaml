group: box-copy-cases
summary: Positions, arrays, empty boxes and bounds for the copy that a hipMemcpy3DParms named `p` describes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory) and `box` (the extent).
takes:
  - source: a             # the buffer that the call reads, of 16 by 5 by 3 bytes
  - destination: b        # the buffer that the call writes, of 24 by 6 by 4 bytes
  - direction: direction  # the hipMemcpyKind that goes with `from` and `to`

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
      $source: pitched(from, 16 * element, 5, 3)
      $destination: array(element, 24, 6, 4)
    args:
      p:
        srcPtr: $source
        srcPos: {y: 2, z: 1}
        dstArray: $destination
        dstPos: {x: 13, y: 3, z: 2}
        extent: box
        kind: $direction
    bugs:
      - id: amd-pageable-to-array-overwrites-row
        when: from == pageable and element == 16
  from-array:
    requires: *arrays
    params: {to: all, element: [1, 4, 16]}
    given:
      $source: array(element, 16, 5, 3)
      $destination: pitched(to, 24 * element, 6, 4)
    args:
      p:
        srcArray: $source
        srcPos: {x: 5, y: 2, z: 1}
        dstPtr: $destination
        dstPos: {y: 3, z: 2}
        extent: box
        kind: $direction
  position-in-bytes:
    summary: A buffer's position counts bytes, even with an array at the other end.
    requires: *arrays
    given:
      $source: array(4, 16, 5, 3)
      $destination: pitched(device, 96, 6, 4)
    args:
      p: {srcArray: $source, dstPtr: $destination, dstPos: {x: 12}, extent: box, kind: $direction}
    bugs: [nvidia-pointer-position-in-elements]
  between-arrays:
    requires: *arrays
    params: {element: [1, 4, 16]}
    given:
      $source: array(element, 16, 5, 3)
      $destination: array(element, 24, 6, 4)
    args:
      p:
        srcArray: $source
        srcPos: {x: 5, y: 2, z: 1}
        dstArray: $destination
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
      p.srcPos: "[{x: $source.pitch - 10}, {y: 3, z: 1}, {z: 2}][side]"
    expect: hipErrorInvalidValue
  box-outside-dst:
    params:
      side: {right: 0, bottom: 1, back: 2}
    args:
      p.dstPos: "[{x: $destination.pitch - 10}, {y: 4, z: 2}, {z: 3}][side]"
    expect: hipErrorInvalidValue
  too-wide:
    args: {p.extent.width: $source.pitch + 1}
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

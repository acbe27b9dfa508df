api: hipMemcpy2DToArrayAsync
summary: Copies a rectangle of bytes into an array, in stream order.
tags: [memory, array]
extends: stream-work.yaml
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [device, pageable, pinned]
  element: [4, 1, 16]
  area:
    far-corner: {x: 5, y: 2, columns: 11, rows: 4}
    whole: {x: 0, y: 0, columns: 16, rows: 6}
    one-row: {x: 3, y: 1, columns: 7, rows: 1}

given:
  rows: pitched(memory, 16 * element, 6)
  image: array(element, 16, 6)
  b: image
  linear: rows

args:
  dst: image
  wOffset: area.x * element
  hOffset: area.y
  src: rows
  spitch: rows.pitch
  width: area.columns * element
  height: area.rows
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyHostToDevice
  stream: s

effect: "copy3d(dst, [wOffset / element, hOffset, 0], {ptr: src, pitch: spitch}, [0, 0, 0], [width / element, height, 1])"

cases:
  captured:
    params: {area: [whole, far-corner]}
    bugs:
      - id: amd-captured-array-offset
        when: area.x > 0 and not since(7, 0)
      - id: amd-captured-array-offset
        when: area.x > 0 and since(7, 0)
        fails: hipErrorInvalidValue
  inferred-direction:
    params:
      memory: [device, pageable, pinned, managed]
      area: [whole]
    args: {kind: hipMemcpyDefault}
  one-dimensional:
    params:
      memory: all
      area:
        only-row: {x: 5, y: 0, columns: 11, rows: 1}
    given:
      image: array(element, 16)
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}

negative:
  null-array:
    args: {dst: null}
    expect: hipErrorInvalidHandle
  null-pointer:
    args: {src: null}
    expect: hipErrorInvalidValue
  pitch-below-width:
    params:
      pitch: {by-one: 43, zero: 0}
    args: {spitch: pitch}
    expect: hipErrorInvalidPitchValue
  too-far-right:
    args: {wOffset: 6 * element}
    expect: hipErrorInvalidValue
  too-far-down:
    args: {hOffset: 3}
    expect: hipErrorInvalidValue
  too-wide:
    args: {width: 12 * element}
    expect: hipErrorInvalidValue
  too-high:
    args: {height: 5}
    expect: hipErrorInvalidValue
  no-such-kind:
    args: {kind: 5}
    expect: hipErrorInvalidMemcpyDirection

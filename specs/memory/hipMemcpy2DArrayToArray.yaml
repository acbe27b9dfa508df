api: hipMemcpy2DArrayToArray
summary: Copies a rectangle of bytes from one array to another.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  element: [4, 1, 2, 8, 16]
  area:
    far-corners: {from: [5, 2, 0], to: [13, 4, 0], size: [11, 4, 1]}
    whole-source: {from: [0, 0, 0], to: [0, 0, 0], size: [16, 6, 1]}
    one-element: {from: [3, 1, 0], to: [7, 5, 0], size: [1, 1, 1]}

given:
  a: array(element, 16, 6)
  b: array(element, 24, 8)

args:
  dst: b
  wOffsetDst: area.to[0] * element
  hOffsetDst: area.to[1]
  src: a
  wOffsetSrc: area.from[0] * element
  hOffsetSrc: area.from[1]
  width: area.size[0] * element
  height: area.size[1]
  kind: hipMemcpyDeviceToDevice

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d(dst, [wOffsetDst / element, hOffsetDst, 0],
         src, [wOffsetSrc / element, hOffsetSrc, 0],
         [width / element, height, 1])

include: [refused-during-capture]

cases:
  inferred-direction:
    args: {kind: hipMemcpyDefault}
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}
  after-blocking-stream:
    given:
      producer: hipStreamCreate(_)
      origin: pitched(device, 16 * element, 6)
    before:
      - delay(producer, 2)
      - do: hipMemcpy2DToArrayAsync(a, 0, 0, origin, origin.pitch, origin.width, 6, hipMemcpyDeviceToDevice, producer)
        effect: copy3d(a, [0, 0, 0], origin, [0, 0, 0], [16, 6, 1])

negative:
  null-dst:
    args: {dst: null}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidHandle}
  null-src:
    args: {src: null}
    expect: hipErrorInvalidHandle
  right-of-dst:
    args: {wOffsetDst: 14 * element}
    expect: hipErrorInvalidValue
  below-dst:
    args: {hOffsetDst: 5}
    expect: hipErrorInvalidValue
  right-of-src:
    args: {wOffsetSrc: 6 * element}
    expect: hipErrorInvalidValue
  below-src:
    args: {hOffsetSrc: 3}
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

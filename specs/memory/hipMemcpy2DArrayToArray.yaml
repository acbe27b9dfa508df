api: hipMemcpy2DArrayToArray
summary: Copies a rectangle of bytes from one array to another.
tags: [memory, array]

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

include: [on-each-device, from-threads, refused-during-capture]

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
  sizes: &sized
    summary: No array of AMD's is wider or higher than 16,384 elements.
    params:
      element: [16]
      area:
        highest: {from: [1, 1, 0], to: [2, 0, 0], size: [1, 16383, 1]}
        widest: {from: [1, 1, 0], to: [0, 2, 0], size: [16383, 2, 1]}
        over-1MiB: {from: [1, 2, 0], to: [4, 3, 0], size: [257, 259, 1]}
    given:
      a: array(element, area.from[0] + area.size[0], area.from[1] + area.size[1])
      b: array(element, area.to[0] + area.size[0], area.to[1] + area.size[1])
  largest:
    <<: *sized
    summary: The rectangle has just over 128 MiB.
    tags: [large]
    requires: [amd and not sim]
    params:
      element: [16]
      area:
        over-128MiB: {from: [1, 0, 0], to: [0, 1, 0], size: [2049, 4097, 1]}
  again-and-again:
    params: {area: [one-element]}
    steps:
      - for: {i: 24}
        steps:
          - call: {wOffsetDst: i * element, hOffsetSrc: i % 6}
  within-one-array:
    args: {dst: a, wOffsetDst: 0, hOffsetDst: 0, height: 2}
  empty-and-outside:
    params:
      area:
        no-width: {from: [17, 7, 0], to: [25, 9, 0], size: [0, 4, 1]}
        no-height: {from: [17, 7, 0], to: [25, 9, 0], size: [11, 0, 1]}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  from-another-device:
    params: {rank: {last: 2}}
    bugs: [amd-array-freed-twice-after-far-copy]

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

api: hipMemcpyAtoA
summary: Copies a run of bytes from one one-dimensional array to another.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  element: [4, 1, 2, 8, 16]
  run:
    to-both-ends: {from: 13, to: 29, length: 51}
    whole-source: {from: 0, to: 0, length: 64}
    one-element: {from: 7, to: 3, length: 1}

given:
  a: array(element, 64)
  b: array(element, 80)

args:
  dstArray: b
  dstOffset: run.to * element
  srcArray: a
  srcOffset: run.from * element
  ByteCount: run.length * element

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d(dstArray, [dstOffset / element, 0, 0],
         srcArray, [srcOffset / element, 0, 0],
         [ByteCount / element, 1, 1])

include: [refused-during-capture]

cases:
  zero-bytes:
    args: {ByteCount: 0}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess

negative:
  null-dst:
    args: {dstArray: null}
    expect: hipErrorInvalidValue
    bugs: [amd-array-to-array-null-destination]
  null-src:
    args: {srcArray: null}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    args: {dstOffset: 30 * element}
    expect: hipErrorInvalidValue
  past-end-of-src:
    args: {srcOffset: 14 * element}
    expect: hipErrorInvalidValue
  too-long:
    args: {ByteCount: 52 * element}
    expect: hipErrorInvalidValue

api: hipMemcpyHtoAAsync
summary: Copies a run of bytes from the host into a one-dimensional array, in stream order.
extends: array-row.yaml

given: {b: image}

args:
  dstArray: image
  dstOffset: offset
  srcHost: linear
  ByteCount: bytes
  stream: s

effect: "copy3d(dstArray, [dstOffset / element, 0, 0], {ptr: srcHost}, [0, 0, 0], [ByteCount / element, 1, 1])"

negative:
  null-array:
    args: {dstArray: null}
    expect: hipErrorInvalidValue
  null-pointer:
    args: {srcHost: null}
    expect: hipErrorInvalidValue
  too-far-right:
    args: {dstOffset: offset + element}
    expect: hipErrorInvalidValue
  too-long:
    args: {ByteCount: bytes + element}
    expect: hipErrorInvalidValue

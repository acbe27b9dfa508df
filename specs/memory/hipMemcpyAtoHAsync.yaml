api: hipMemcpyAtoHAsync
summary: Copies a run of bytes from a one-dimensional array to the host, in stream order.
extends: array-row.yaml

given: {b: linear}

args:
  dstHost: linear
  srcArray: image
  srcOffset: offset
  ByteCount: bytes
  stream: s

effect: "copy3d({ptr: dstHost}, [0, 0, 0], srcArray, [srcOffset / element, 0, 0], [ByteCount / element, 1, 1])"

negative:
  null-array:
    args: {srcArray: null}
    expect: hipErrorInvalidValue
  null-pointer:
    args: {dstHost: null}
    expect: hipErrorInvalidValue
  too-far-right:
    args: {srcOffset: offset + element}
    expect: hipErrorInvalidValue
  too-long:
    args: {ByteCount: bytes + element}
    expect: hipErrorInvalidValue

api: hipMemcpyFromArray
summary: Copies a run of bytes out of an array, going on from each row into the next.
extends: hipMemcpyToArray.yaml
omit: [src, null-array, null-pointer]

given: {b: linear}

args:
  dst: linear
  srcArray: image
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost

effect: "copy3d({ptr: dst, pitch: srcArray.width * element}, [0, 0, 0], srcArray, [wOffset / element, hOffset, 0], [min(count / element, srcArray.width), max(count / element / srcArray.width, 1), 1])"

negative:
  null-array:
    args: {srcArray: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  null-pointer:
    args: {dst: null}
    expect: hipErrorInvalidValue

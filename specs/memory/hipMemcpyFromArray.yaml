api: hipMemcpyFromArray
summary: Copies a run of bytes out of an array, going on from each row into the next.
extends: hipMemcpyToArray.yaml
omit: [src, null-array, null-pointer]

given: {b: linear}

args:
  dst: linear
  srcArray: image
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost

effect: copy3d(packed, [0, 0, 0], image, [run.x, run.y, 0], [run.columns, run.rows, 1])

negative:
  null-array:
    args: {srcArray: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  null-pointer:
    args: {dst: null}
    expect: hipErrorInvalidValue

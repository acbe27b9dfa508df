api: hipMemcpy2DFromArrayAsync
summary: Copies a rectangle of bytes out of an array, in stream order.
extends: hipMemcpy2DToArrayAsync.yaml
omit: [spitch, null-array, null-pointer, negative.pitch-below-width.args.spitch]

given: {b: rows}

args:
  dst: rows
  dpitch: rows.pitch
  src: image
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost

effect: "copy3d({ptr: dst, pitch: dpitch}, [0, 0, 0], src, [wOffset / element, hOffset, 0], [width / element, height, 1])"

negative:
  null-array:
    args: {src: null}
    expect: hipErrorInvalidHandle
  null-pointer:
    args: {dst: null}
    expect: hipErrorInvalidValue
  pitch-below-width:
    args: {dpitch: pitch}

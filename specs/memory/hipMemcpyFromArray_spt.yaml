api: hipMemcpyFromArray_spt
summary: Copies a run of bytes out of an array, in the calling thread's own stream.
extends: hipMemcpyFromArray.yaml
omit:
  - after-blocking-stream
  - during-capture
  - srcArray
  - wOffset
  - negative.null-array.args.srcArray
  - negative.too-far-right.args.wOffset

params:
  element: [1]

given: {s: hipStreamPerThread}

args:
  src: image
  wOffsetSrc: run.x * element

effect: "copy3d({ptr: dst, pitch: src.width * element}, [0, 0, 0], src, [wOffsetSrc / element, hOffset, 0], [min(count / element, src.width), max(count / element / src.width, 1), 1])"

negative:
  null-array:
    args: {src: null}
  too-far-right:
    args: {wOffsetSrc: 16 * element}

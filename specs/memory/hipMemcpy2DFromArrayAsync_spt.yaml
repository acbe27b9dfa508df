api: hipMemcpy2DFromArrayAsync_spt
summary: Copies a rectangle of bytes out of an array, with the null stream standing for the thread's own.
extends: hipMemcpy2DFromArrayAsync.yaml
omit:
  - after-blocking-stream
  - built-in-stream
  - null-stream-during-capture
  - wOffset
  - hOffset
  - too-far-right
  - too-far-down

params:
  element: [4]

given: {s: hipStreamPerThread}

args:
  stream: null if s == hipStreamPerThread else s
  wOffsetSrc: area.x * element
  hOffsetSrc: area.y

effect: "copy3d({ptr: dst, pitch: dpitch}, [0, 0, 0], src, [wOffsetSrc / element, hOffsetSrc, 0], [width / element, height, 1])"

negative:
  too-far-right:
    args: {wOffsetSrc: 6 * element}
    expect: hipErrorInvalidValue
  too-far-down:
    args: {hOffsetSrc: 3}
    expect: hipErrorInvalidValue

api: hipMemcpyFromArray_spt
summary: Copies a run of bytes out of an array, in the calling thread's own stream.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [device, pageable, pinned]
  element: [1]  # bytes

given:
  s: hipStreamPerThread  # the stream that the function works in, which cases hold up and wait for
  linear: buffer(memory, 16 * 6 * element)
  image: array(element, 16, 6)

args:
  dst: linear
  src: image
  wOffsetSrc: 0
  hOffset: 0
  count: 16 * 6 * element
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost

# The arguments count bytes, while `copy3d` counts an array's elements.
# This holds for a run that is a part of one row, or whole rows.
effect: >-
  copy3d({ptr: dst, pitch: src.width * element}, [0, 0, 0],
         src, [wOffsetSrc / element, hOffset, 0],
         [min(count / element, src.width), max(count / element / src.width, 1), 1])

include:
  - array-run-cases: {array: src, pointer: dst, x: wOffsetSrc}
  - default-stream-order: {filled_earlier: linear, destination: linear}
omit: [after-blocking-stream]  # only the null stream waits for the blocking streams

bugs:
  - id: amd-array-run-wrong-pitch
    when: memory != pageable and element > 1

api: hipMemcpyFromArray
summary: Copies a run of bytes out of an array, going on from each row into the next.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [device, pageable, pinned]
  element: [1, 4, 16]  # bytes

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  linear: buffer(memory, 16 * 6 * element)
  image: array(element, 16, 6)

args:
  dst: linear
  srcArray: image
  wOffset: 0
  hOffset: 0
  count: 16 * 6 * element
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost

# The arguments count bytes, while `copy3d` counts an array's elements.
# This holds for a run that is a part of one row, or whole rows.
effect: >-
  copy3d({ptr: dst, pitch: srcArray.width * element}, [0, 0, 0],
         srcArray, [wOffset / element, hOffset, 0],
         [min(count / element, srcArray.width), max(count / element / srcArray.width, 1), 1])

include:
  - array-run-cases: {array: srcArray, pointer: dst}
  - default-stream-order: {filled_earlier: linear, destination: linear}
  - refused-during-capture

bugs:
  - id: amd-array-run-wrong-pitch
    when: memory != pageable and element > 1

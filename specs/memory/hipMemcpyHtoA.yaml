api: hipMemcpyHtoA
summary: Copies a run of bytes from the host into a one-dimensional array, in the null stream.
tags: [memory, array]

params:
  memory: [pinned, pageable, registered]
  element: [4, 1, 16]  # bytes
  run:  # in elements
    to-end: {start: 13, length: 51}
    whole: {start: 0, length: 64}
    one-element: {start: 7, length: 1}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  linear: buffer(memory, 65 * element)
  image: array(element, 64)

args:
  dstArray: image
  dstOffset: run.start * element
  srcHost: linear
  count: run.length * element

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d(dstArray, [dstOffset / element, 0, 0],
         {ptr: srcHost}, [0, 0, 0],
         [count / element, 1, 1])

include:
  - on-each-device
  - from-threads
  - array-row-cases: {array: dstArray, offset: dstOffset, pointer: srcHost, count: count}
  - default-stream-order: {filled_earlier: linear, destination: image}
  - refused-during-capture
  - waits-its-turn: {destination: image, params: {memory: [pinned, registered]}}
  - done-with-source: {source: linear, params: {memory: [pageable, pinned]}}
omit: [far-memory-in-order]  # no runtime has an array's own device make the copy

cases:
  from-another-device:
    bugs: [amd-far-array-row-copy-misses]

api: hipMemcpyAtoH
summary: Copies a run of bytes from a one-dimensional array to the host, and returns when they have arrived.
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
  dst: linear
  srcArray: image
  srcOffset: run.start * element
  count: run.length * element

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d({ptr: dst}, [0, 0, 0],
         srcArray, [srcOffset / element, 0, 0],
         [count / element, 1, 1])

# There is no wait for the stream here, so every case shows that the call itself waits.
then:
  - verify(linear)

include:
  - on-each-device
  - from-threads
  - array-row-cases: {array: srcArray, offset: srcOffset, pointer: dst, count: count}
  - default-stream-order: {filled_earlier: linear, destination: linear}
  - refused-during-capture
  - waits-its-turn: {destination: linear, params: {memory: [pinned, registered]}}
  - complete-on-return: {destination: linear, params: {memory: [pageable, pinned]}}
omit: [far-memory-in-order]  # no runtime has an array's own device make the copy

cases:
  from-another-device:
    bugs: [amd-far-array-row-copy-misses]

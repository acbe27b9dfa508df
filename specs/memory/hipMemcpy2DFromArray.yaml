api: hipMemcpy2DFromArray
summary: Copies a rectangle of bytes out of an array, in the null stream.
tags: [memory, array]

params:
  memory: [device, pageable, pinned]
  element: [4, 1, 16]  # bytes
  area:  # in elements
    far-corner: {x: 5, y: 2, columns: 11, rows: 4}
    whole: {x: 0, y: 0, columns: 16, rows: 6}
    one-row: {x: 3, y: 1, columns: 7, rows: 1}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  rows: pitched(memory, 16 * element, 6)
  image: array(element, 16, 6)
  on_host: memory == pageable or memory == pinned or memory == registered
  direction: hipMemcpyDeviceToHost if on_host else hipMemcpyDeviceToDevice

args:
  dst: rows
  dpitch: rows.pitch
  src: image
  wOffset: area.x * element
  hOffset: area.y
  width: area.columns * element
  height: area.rows
  kind: direction

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d({ptr: dst, pitch: dpitch}, [0, 0, 0],
         src, [wOffset / element, hOffset, 0],
         [width / element, height, 1])

include:
  - on-each-device
  - from-threads
  - array-rectangle-cases: {array: src, pointer: dst, pitch: dpitch}
  - default-stream-order: {filled_earlier: rows, destination: rows}
  - complete-on-return: {destination: rows, params: {memory: [pinned, pageable], area: [whole]}}
  - refused-during-capture
  - waits-its-turn: {destination: rows, params: {memory: [device, pinned]}}
omit: [far-memory-in-order]  # no runtime has an array's own device make the copy

cases:
  from-another-device:
    params: {rank: {last: 2}}
    bugs: [amd-array-freed-twice-after-far-copy]

api: hipMemcpy2DToArrayAsync
summary: Copies a rectangle of bytes into an array, in stream order.
tags: [memory, array]

params:
  memory: [device, pageable, pinned]
  element: [4, 1, 16]  # bytes
  area:  # in elements
    far-corner: {x: 5, y: 2, columns: 11, rows: 4}
    whole: {x: 0, y: 0, columns: 16, rows: 6}
    one-row: {x: 3, y: 1, columns: 7, rows: 1}

given:
  s: hipStreamCreate(_)
  rows: pitched(memory, 16 * element, 6)
  image: array(element, 16, 6)
  on_host: memory == pageable or memory == pinned or memory == registered
  direction: hipMemcpyHostToDevice if on_host else hipMemcpyDeviceToDevice

args:
  dst: image
  wOffset: area.x * element
  hOffset: area.y
  src: rows
  spitch: rows.pitch
  width: area.columns * element
  height: area.rows
  kind: direction
  stream: s

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d(dst, [wOffset / element, hOffset, 0],
         {ptr: src, pitch: spitch}, [0, 0, 0],
         [width / element, height, 1])

include:
  - on-each-device
  - from-threads
  - array-rectangle-cases: {array: dst, pointer: src, pitch: spitch, captured: [false, true]}
  - stream-order: {filled_earlier: rows, destination: image}
  - capturable: {destination: image}
  - waits-its-turn: {destination: image, params: {memory: [device, pinned]}}
  - done-with-source: {source: rows, params: {memory: [pageable]}, bugs: [amd-pitched-upload-reads-late]}
  # HIP 6 cannot launch these: amd-captured-empty-rectangle-crashes.
  - empty-in-capture: {size: width, args: {width: 0}, launched: "nvidia or since(7, 0)"}
  - empty-in-capture: {size: height, args: {height: 0}, launched: "nvidia or since(7, 0)"}
  - refused-in-capture:
      fault: null-pointer
      args: {src: null}
      bugs: [{id: amd-captured-copy-refusal-not-recorded, when: "not since(7, 0)"}]
  - refused-in-capture:
      fault: too-high
      args: {height: 5}
      bugs: [{id: amd-captured-copy-bounds, when: "not since(7, 0)"}]
  - refused-in-capture:
      fault: no-such-kind
      args: {kind: 5}
      code: hipErrorInvalidMemcpyDirection
      bugs: [amd-captured-copy-refusal-not-recorded]
  - refuses-destroyed-stream: {code: hipErrorInvalidValue}
omit: [far-memory-in-order]  # no runtime has an array's own device make the copy

cases:
  # The first `area` has an offset, which AMD cannot capture.
  captured-in-every-stream:
    params: {area: [whole]}
  captured-with-other-work:
    params: {area: [whole]}
  captured:
    params: {area: [whole, far-corner]}
    bugs:
      - id: amd-captured-array-offset
        when: area.x > 0 and not since(7, 0)
      - id: amd-captured-array-offset
        when: area.x > 0 and since(7, 0)
        fails: hipErrorInvalidValue
  stream-of-another-device:
    bugs:
      - id: amd-array-freed-twice-after-far-copy
        when: place.stream == 1

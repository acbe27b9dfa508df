api: hipMemcpy2DToArrayAsync
summary: Copies a rectangle of bytes into an array, in stream order.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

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

args:
  dst: image
  wOffset: area.x * element
  hOffset: area.y
  src: rows
  spitch: rows.pitch
  width: area.columns * element
  height: area.rows
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyHostToDevice
  stream: s

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d(dst, [wOffset / element, hOffset, 0],
         {ptr: src, pitch: spitch}, [0, 0, 0],
         [width / element, height, 1])

include:
  - array-rectangle-cases: {array: dst, pointer: src, pitch: spitch}
  - stream-order: {filled_earlier: rows, destination: image}
  - capturable: {destination: image}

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

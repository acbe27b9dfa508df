api: hipMemcpy2DFromArrayAsync_spt
summary: Copies a rectangle of bytes out of an array, with the null stream standing for the thread's own.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [device, pageable, pinned]
  element: [4]  # bytes
  area:  # in elements
    far-corner: {x: 5, y: 2, columns: 11, rows: 4}
    whole: {x: 0, y: 0, columns: 16, rows: 6}
    one-row: {x: 3, y: 1, columns: 7, rows: 1}

given:
  s: hipStreamPerThread
  rows: pitched(memory, 16 * element, 6)
  image: array(element, 16, 6)

args:
  dst: rows
  dpitch: rows.pitch
  src: image
  wOffsetSrc: area.x * element
  hOffsetSrc: area.y
  width: area.columns * element
  height: area.rows
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost
  stream: null if s == hipStreamPerThread else s  # some cases make a stream of their own

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d({ptr: dst, pitch: dpitch}, [0, 0, 0],
         src, [wOffsetSrc / element, hOffsetSrc, 0],
         [width / element, height, 1])

include:
  - array-rectangle-cases: {array: src, pointer: dst, pitch: dpitch, x: wOffsetSrc, y: hOffsetSrc}
  - stream-order: {filled_earlier: rows, destination: rows}
  - capturable: {destination: rows}
omit: [after-blocking-stream, built-in-stream, null-stream-during-capture]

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

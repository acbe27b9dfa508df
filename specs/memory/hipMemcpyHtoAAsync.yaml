api: hipMemcpyHtoAAsync
summary: Copies a run of bytes from the host into a one-dimensional array, in stream order.
tags: [memory, array]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [pinned, pageable]
  element: [4, 1, 16]  # bytes
  run:  # in elements
    to-end: {start: 13, length: 51}
    whole: {start: 0, length: 64}
    one-element: {start: 7, length: 1}

given:
  s: hipStreamCreate(_)
  linear: buffer(memory, 65 * element)
  image: array(element, 64)

args:
  dstArray: image
  dstOffset: run.start * element
  srcHost: linear
  ByteCount: run.length * element
  stream: s

# The arguments count bytes, while `copy3d` counts an array's elements.
effect: >-
  copy3d(dstArray, [dstOffset / element, 0, 0],
         {ptr: srcHost}, [0, 0, 0],
         [ByteCount / element, 1, 1])

include:
  - array-row-cases: {array: dstArray, offset: dstOffset, pointer: srcHost}
  - stream-order: {filled_earlier: linear, destination: image}
  - capturable: {destination: image}

cases:
  # The first `run` has an offset, which AMD cannot capture.
  captured-in-every-stream:
    params: {run: [whole]}
  captured-with-other-work:
    params: {run: [whole]}
  captured:
    params: {run: [whole, to-end]}
    bugs:
      - id: amd-captured-array-offset
        when: run.start > 0

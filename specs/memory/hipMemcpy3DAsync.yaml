api: hipMemcpy3DAsync
summary: Copies a box between pitched buffers or arrays, in stream order.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  box:
    inner: {width: 11, height: 3, depth: 2}
    whole-source: {width: 16, height: 5, depth: 3}

given:
  s: hipStreamCreate(_)
  a: pitched(from, 16, 5, depth = 3)
  b: pitched(to, 24, 6, depth = 4)
  # For the direction, managed memory counts as device memory.
  from_host: from == pageable or from == pinned or from == registered
  to_host: to == pageable or to == pinned or to == registered
  direction: (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
             (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice)

args:
  p:
    srcPtr: a
    dstPtr: b
    extent: box
    kind: direction
  stream: s

effect: copy_described(p)

include:
  - on-each-device
  - from-threads
  - box-copy-cases: {captured: [false, true]}
  - stream-order: {filled_earlier: a}
  - capturable
  - managed-in-capture:
      effect: copy_described(p)
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - done-with-source:
      params: {from: [pageable], to: [device, pageable]}
      bugs: [{id: amd-pitched-upload-reads-late, when: to == device}]
  - complete-on-return: {params: {from: all, to: [pageable]}}
  - between-host-buffers
  # HIP 6 cannot launch these: amd-captured-empty-rectangle-crashes.
  - empty-in-capture: {size: width, args: {p.extent.width: 0}, launched: "nvidia or since(7, 0)"}
  - empty-in-capture: {size: height, args: {p.extent.height: 0}, launched: "nvidia or since(7, 0)"}
  - empty-in-capture: {size: depth, args: {p.extent.depth: 0}, launched: "nvidia or since(7, 0)"}
  - refused-in-capture: {fault: null-description, args: {p: null}, bugs: [amd-captured-3d-copy-null-description]}
  - refused-in-capture: {fault: no-src, args: {p.srcPtr.ptr: null}}
  - refused-in-capture: {fault: too-deep, args: {p.extent.depth: 4}, bugs: [amd-captured-copy-bounds]}
  - refused-in-capture: {fault: short-pitch, args: {p.srcPtr.pitch: 10}, code: hipErrorInvalidPitchValue}
  - refused-in-capture: {fault: no-such-kind, args: {p.kind: 5}, code: hipErrorInvalidMemcpyDirection}
  - refuses-destroyed-stream
  - misused-boxes: {copy: p}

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
  direction: (hipMemcpyDeviceToDevice if to == device else hipMemcpyDeviceToHost) if from == device else
             (hipMemcpyHostToDevice if to == device else hipMemcpyHostToHost)

args:
  p:
    srcPtr: a
    dstPtr: b
    extent: box
    kind: direction
  stream: s

effect: copy_described(p)

include:
  - box-copy-cases
  - stream-order: {filled_earlier: a}
  - capturable

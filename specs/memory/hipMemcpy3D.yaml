api: hipMemcpy3D
summary: Copies a box between pitched buffers or arrays, in the null stream.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  box:
    inner: {width: 11, height: 3, depth: 2}
    whole-source: {width: 16, height: 5, depth: 3}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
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

effect: copy_described(p)

include:
  - box-copy-cases
  - default-stream-order: {filled_earlier: a}
  - complete-on-return: {params: {to: [pinned, pageable]}}
  - refused-during-capture

api: hipMemcpyParam2D
summary: Copies the rectangle that a hip_Memcpy2D describes, in the null stream.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [pageable, device, pinned]
  element: [1, 16]

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  row: 10 * element
  a: pitched(from, row, 10)
  b: pitched(to, row, 10)
  src_type: hipMemoryTypeHost if from == pageable or from == pinned or from == registered else hipMemoryTypeDevice
  dst_type: hipMemoryTypeHost if to == pageable or to == pinned or to == registered else hipMemoryTypeDevice

args:
  pCopy:
    srcMemoryType: src_type
    srcDevice: a
    srcHost: a
    srcPitch: a.pitch
    dstMemoryType: dst_type
    dstDevice: b
    dstHost: b
    dstPitch: b.pitch
    WidthInBytes: row
    Height: 10

effect: copy_described(pCopy)

include:
  - on-each-device
  - from-threads
  - driver-rectangle-copy-cases
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - done-with-source: {params: {from: [pageable, pinned], to: [device, pinned]}}
  - complete-on-return: {params: {from: all, to: [pinned, pageable]}}
  - copies-within-a-device: {params: {to: [device]}, bugs: [amd-other-copies-ignore-sync-memops]}

cases:
  # These cases come from the groups. By default they would copy to pageable memory, the first value of `to`,
  # which makes a copy wait for its stream and would hide a fault of ordering.
  after-earlier-work:
    params: {to: [device, pinned]}
  after-blocking-stream:
    params: {to: [device]}

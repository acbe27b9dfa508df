api: hipMemcpyParam2D
summary: Copies the rectangle that a hip_Memcpy2D describes, in the null stream.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [pageable, device, pinned]
  element: [1, 16]
where: from == device or to == device

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  row: 10 * element
  a: pitched(from, row, 10)
  b: pitched(to, row, 10)

args:
  pCopy:
    srcMemoryType: hipMemoryTypeDevice if from == device else hipMemoryTypeHost
    srcDevice: a
    srcHost: a
    srcPitch: a.pitch
    dstMemoryType: hipMemoryTypeDevice if to == device else hipMemoryTypeHost
    dstDevice: b
    dstHost: b
    dstPitch: b.pitch
    WidthInBytes: row
    Height: 10

effect: copy_described(pCopy)

include:
  - driver-rectangle-copy-cases
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture

cases:
  # These cases come from the groups. By default they would copy to pageable memory, the first value of `to`,
  # which makes a copy wait for its stream and would hide a fault of ordering.
  after-earlier-work:
    params: {to: [device, pinned]}
  after-blocking-stream:
    params: {to: [device]}

group: graph-that-allocates
summary: An executable graph `exec` that allocates 4 MiB at `block` and leaves them allocated.
tags: [graph, pool]

given:
  s: hipStreamCreate(_)
  g: hipGraphCreate(_, 0)
  here:
    type: hipMemLocationTypeDevice
    id: hipGetDevice(_)
  request:
    poolProps: {allocType: hipMemAllocationTypePinned, location: here}
    bytesize: 4MiB
  block: hipGraphAddMemAllocNode(_, g, null, 0, out(request)).pNodeParams.dptr
  exec: hipGraphInstantiate(_, g, null, null, 0)

negative:
  no-such-device:
    params: {ordinal: {negative: -1, past-the-last: device_count}}
    args: {device: ordinal}
    expect: hipErrorInvalidDevice

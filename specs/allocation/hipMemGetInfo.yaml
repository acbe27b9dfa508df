api: hipMemGetInfo
summary: Reports the current device's free and total memory.
tags: [allocation]

given:
  in_use: buffer(device, 4KiB)

args:
  free: _
  total: _

then:
  - check:
      - total == hipDeviceTotalMem(_, hipGetDevice(_))
      - free > 0
      - free <= total

cases:
  second-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  follows-allocations:
    summary: Free memory falls with an allocation and comes back. Another process on the GPU would disturb this.
    tags: [sole-user]
    steps:
      - hipDeviceSynchronize()
      - call
      - let:
          at_first: free
          block: hipMalloc(_, 128MiB)
      - call
      - let: {while_held: free}
      - check: while_held <= at_first - 120MiB
      - hipFree(block)
      - call
      - check: free >= while_held + 120MiB
  only-total:
    args: {free: null}
    then:
      - check: total == hipDeviceTotalMem(_, dev[0])
  only-free:
    args: {total: null}
    then:
      - check: free <= hipDeviceTotalMem(_, dev[0])
  neither:
    args: {free: null, total: null}
    then: []

group: peer-copy-cases
summary: Peer access, the current device and bad device numbers for a copy of one run of bytes between devices.
# The cases vary the spec's axis `gpus`, the number of devices. With two, the copy goes from `dev[0]` to `dev[1]`.
takes:
  - src_device  # the argument that holds the source's device

cases:
  with-peer-access:
    summary: The other cases copy without peer access.
    params: {gpus: [2]}
    requires: [peers]
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
  from-receiver:
    summary: The current device is the destination's.
    params: {gpus: [2]}
    before:
      - hipSetDevice(dev[1])

negative:
  no-such-dst-device:
    params:
      id: {negative: -1, count: device_count}
    args: {dstDeviceId: id}
    expect: hipErrorInvalidDevice
  no-such-src-device:
    params:
      id: {negative: -1, count: device_count}
    args: {$src_device: id}
    expect: hipErrorInvalidDevice

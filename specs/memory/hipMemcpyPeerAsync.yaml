api: hipMemcpyPeerAsync
summary: Copies a run of bytes from one device to another, in stream order.
tags: [memory, peer]
extends: hipMemcpyDtoDAsync.yaml
omit: [pageable-ends, between-devices, captured, invalidated-capture]

params:
  from: [device]
  to: [device]
  gpus: [1, 2]
devices: gpus

given:
  b: on(dev[gpus - 1], buffer(to, bytes + spare))

args:
  dstDeviceId: dev[gpus - 1]
  srcDevice: dev[0]

cases:
  unaligned:
    params: {gpus: all}
  after-earlier-work:
    params: {gpus: all}
  with-peer-access:
    summary: The other cases copy without it.
    params: {gpus: [2]}
    requires: [peers]
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
  from-receiver:
    summary: The current device and the stream are the destination's.
    params: {gpus: [2]}
    given:
      s: on(dev[1], hipStreamCreate(_))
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
    args: {srcDevice: id}
    expect: hipErrorInvalidDevice

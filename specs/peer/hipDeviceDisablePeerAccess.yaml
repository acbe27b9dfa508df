api: hipDeviceDisablePeerAccess
summary: Ends the current device's access to another's memory.
tags: [peer]

devices: 2
requires: [peers]

setup:
  - hipDeviceEnablePeerAccess(dev[1], 0)

args:
  peerDeviceId: dev[1]

then:
  - hipDeviceEnablePeerAccess(dev[1], 0)

cases:
  leaves-the-other-direction:
    before:
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
    then:
      - do: on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
        expect: hipErrorPeerAccessAlreadyEnabled
  copies-still-work:
    given:
      a: buffer(device, 256)
      b: on(dev[1], buffer(device, 256))
    then:
      - do: hipMemcpyPeer(b, dev[1], a, dev[0], 256)
        effect: copy(b, a, 256)
  # This needs no second device, and so has no valid call for a control.
  no-such-peer:
    devices: 1
    params:
      id: {negative: -1, count: device_count}
    setup: []
    args: {peerDeviceId: id}
    expect: hipErrorInvalidDevice
    then: []

negative:
  not-enabled:
    before:
      - hipDeviceDisablePeerAccess(dev[1])
    expect: hipErrorPeerAccessNotEnabled

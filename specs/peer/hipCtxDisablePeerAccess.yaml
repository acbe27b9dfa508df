api: hipCtxDisablePeerAccess
summary: Ends the current context's access to the memory of one on another device.
tags: [peer, context]

devices: 2
requires: [peers]

given:
  peer: on(dev[1], hipCtxGetCurrent(_))

setup:
  - hipCtxEnablePeerAccess(peer, 0)

args:
  peerCtx: peer

then:
  - hipCtxEnablePeerAccess(peer, 0)

cases:
  copies-still-work:
    given:
      a: buffer(device, 256)
      b: on(dev[1], buffer(device, 256))
    then:
      - do: hipMemcpyPeer(b, dev[1], a, dev[0], 256)
        effect: copy(b, a, 256)
  # This needs no second device, and so has no valid call for a control.
  itself:
    devices: 1
    given:
      peer: hipCtxGetCurrent(_)
    setup: []
    expect: hipErrorPeerAccessNotEnabled
    then: []
    bugs: &unchecked [amd-context-peer-access-does-nothing]

negative:
  not-enabled:
    before:
      - hipCtxDisablePeerAccess(peer)
    expect: hipErrorPeerAccessNotEnabled
    bugs: *unchecked

api: hipCtxEnablePeerAccess
summary: Lets the current context use the memory of one on another device, in that direction only.
tags: [peer, context]

devices: 2
requires: [peers]

given:
  peer: on(dev[1], hipCtxGetCurrent(_))

args:
  peerCtx: peer
  flags: 0

then:
  - do: on(dev[1], hipDeviceDisablePeerAccess(dev[0]))
    expect: hipErrorPeerAccessNotEnabled
  - hipCtxDisablePeerAccess(peer)

cases:
  is-the-devices-access:
    summary: HIP's header says that hipDeviceDisablePeerAccess ends it.
    then:
      - hipDeviceDisablePeerAccess(dev[1])
    bugs:
      - {id: amd-context-peer-access-does-nothing, fails: hipErrorPeerAccessNotEnabled}
  # This needs no second device, and so has no valid call for a control.
  itself:
    devices: 1
    given:
      peer: hipCtxGetCurrent(_)
    expect: {nvidia: hipErrorPeerAccessUnsupported, default: hipErrorInvalidDevice}
    then: []
    bugs: &unchecked [amd-context-peer-access-does-nothing]

negative:
  twice:
    before:
      - hipCtxEnablePeerAccess(peer, 0)
    expect: hipErrorPeerAccessAlreadyEnabled
    bugs: *unchecked
  flags-not-zero:
    args: {flags: 1}
    expect: hipErrorInvalidValue
    bugs: *unchecked

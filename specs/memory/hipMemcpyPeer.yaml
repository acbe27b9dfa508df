api: hipMemcpyPeer
summary: Copies a run of bytes from one device to another, in the null stream.
extends: hipMemcpyPeerAsync.yaml
omit:
  - stream
  - srcDevice
  - non-blocking-stream
  - built-in-stream
  - null-stream-during-capture
  - negative.no-such-src-device.args.srcDevice

given: {s: null}

args:
  srcDeviceId: dev[0]

cases:
  from-receiver:
    summary: The current device is the destination's.
    given: {s: null}

negative:
  no-such-src-device:
    args: {srcDeviceId: id}

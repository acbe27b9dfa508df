extends: every-stream.yaml
api: hipStreamGetDevice
summary: Gives the device that a stream belongs to.
tags: [stream]

args:
  stream: s
  device: _

then:
  - check: device == dev[0]

known:
  amd and queue.legacy:
    fails: crash
    why: HIP reads through hipStreamLegacy as if it pointed to a stream (6.3.3, 6.4.3, 7.2.4).

cases:
  another-device-is-current:
    summary: A stream that was made keeps its device, and the built-in ones follow the current device.
    devices: 2
    params: {queue: [blocking, null-stream, per-thread]}
    before:
      - hipSetDevice(dev[1])
    then:
      - check: device == (dev[0] if queue.made else dev[1])
      - check: hipGetDevice(_) == dev[1]
  made-on-second-device:
    devices: 2
    given:
      s: on(dev[1], hipStreamCreate(_))
    then:
      - check: device == dev[1]
  from-another-thread:
    steps:
      - thread: [call]

negative:
  null-device:
    args: {device: null}
    expect: hipErrorInvalidValue
  destroyed:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    expect: hipErrorContextIsDestroyed

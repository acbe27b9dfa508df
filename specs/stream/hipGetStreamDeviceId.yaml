extends: every-stream.yaml
api: hipGetStreamDeviceId
summary: Returns the number of the device that a stream belongs to.
tags: [stream]

args:
  stream: s

then:
  - check: returned == dev[0]

known:
  amd and queue.legacy:
    fails: crash
    why: HIP reads through hipStreamLegacy as if it pointed to a stream (6.3.3, 6.4.3, 7.2.4).

cases:
  another-device-is-current:
    devices: 2
    params: {queue: [blocking, null-stream]}
    before:
      - hipSetDevice(dev[1])
    then:
      - check: returned == (dev[0] if queue.made else dev[1])
  made-on-second-device:
    devices: 2
    given:
      s: on(dev[1], hipStreamCreate(_))
    then:
      - check: returned == dev[1]

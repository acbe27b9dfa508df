api: hipGetStreamDeviceId
summary: Returns the number of the device that a stream belongs to.
include: [every-stream]
tags: [stream]

args:
  stream: s

then:
  - check: returned == dev[0]

bugs:
  - id: amd-legacy-stream-queries
    when: queue.legacy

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

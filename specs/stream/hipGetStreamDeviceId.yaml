api: hipGetStreamDeviceId
summary: Returns the number of the device that a stream belongs to.
include:
  - on-each-device
  - every-stream
  - harmless-during-capture
  - waits-for-no-stream
  - repeatable:
      checks:
        - check: returned == home
tags: [stream]

args:
  stream: s

then:
  - check: returned == home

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
  on-each-device:
    params: {queue: [non-blocking, urgent, null-stream, per-thread]}
  from-another-device:
    params: {queue: [non-blocking, urgent]}
  in-each-capture:
    include: [in-each-capture]
  destroyed-stream:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    then:
      - check: returned == -1

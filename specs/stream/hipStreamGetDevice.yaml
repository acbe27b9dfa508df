api: hipStreamGetDevice
summary: Gives the device that a stream belongs to.
include:
  - on-each-device
  - every-stream
  - harmless-during-capture
  - waits-for-no-stream
  - repeatable:
      checks:
        - check: device == home
tags: [stream]

args:
  stream: s
  device: _

then:
  - check: device == home

bugs:
  - id: amd-legacy-stream-queries
    when: queue.legacy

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
  on-each-device:
    params: {queue: [non-blocking, urgent, null-stream, per-thread]}
  from-another-device:
    params: {queue: [non-blocking, urgent]}
  in-each-capture:
    include: [in-each-capture]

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

api: hipEventCreate
summary: Makes an event that keeps time, on the current device.
tags: [event]

given:
  s: hipStreamCreate(_)
  start: hipEventCreate(_)
  h: buffer(pinned, 256)

args:
  event: _

then:
  - check: event != null and event != start
  - hipEventQuery(event)
  - hipEventRecord(start, s)
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)
  - hipEventRecord(event, s)
  - hipEventSynchronize(event)
  - verify(h)
  - check: hipEventElapsedTime(_, start, event) > 0

cases:
  outlives-its-thread:
    steps:
      - thread: [call]
  during-capture:
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - hipStreamEndCapture(s, _)
  on-second-device:
    devices: 2
    given:
      s: on(dev[1], hipStreamCreate(_))
      start: on(dev[1], hipEventCreate(_))
    before:
      - hipSetDevice(dev[1])

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue

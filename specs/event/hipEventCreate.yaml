api: hipEventCreate
summary: Makes an event that keeps time, on the current device.
include: [on-each-device, from-threads, harmless-during-capture, waits-for-no-stream]
omit: [from-another-device]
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
  many-at-once:
    summary: Each event is new, and has not been recorded.
    steps:
      - hipEventRecord(start, s)
      - hipEventSynchronize(start)
      - call
      - for: {i: 80}
        steps:
          - let: {previous: event}
          - hipEventRecord(previous, s)
          - call
          - check: event != previous
          - do: hipEventElapsedTime(_, start, event)
            expect: hipErrorInvalidHandle
  after-others-are-destroyed:
    summary: A runtime that reuses an event's memory must leave nothing of the old one in the new.
    steps:
      - hipEventRecord(start, s)
      - for: {i: 20}
        steps:
          - let:
              old: hipEventCreateWithFlags(_, hipEventDisableTiming if i % 2 == 1 else hipEventDefault)
          - hipEventRecord(old, s)
          - hipEventDestroy(old)
      - hipStreamSynchronize(s)
      - call
      - do: hipEventElapsedTime(_, start, event)
        expect: hipErrorInvalidHandle

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue

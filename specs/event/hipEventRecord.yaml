api: hipEventRecord
summary: Makes an event stand for the work that is now in a stream.
include: [every-stream, refuses-destroyed-stream]
tags: [event]

given:
  e: hipEventCreate(_)
  other: hipStreamCreate(_)
  h: buffer(pinned, 256)

setup:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)

args:
  event: e
  stream: s

then:
  - hipEventSynchronize(e)
  - verify(h)

cases:
  idle-stream:
    setup: []
  replaces-earlier-record:
    before:
      - hipEventRecord(e, other)
  reused:
    steps:
      - for: {round: 4}
        steps:
          - delay(s, 1)
          - launch(s, host_fill, h, round, 64)
          - call
          - hipEventSynchronize(e)
          - verify(h)
  after-kernel:
    requires: [kernels]
    setup:
      - delay(s, 2)
      - launch(s, fill, h, 0x11223344, 64)
  covers-blocking-streams:
    summary: A record in the null stream also stands for the work of the device's blocking streams.
    params: {queue: [null-stream]}
    setup:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  captured:
    summary: In a capture the record only marks a place, and adds no node.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    then:
      - check: hipGraphGetNodes(hipStreamEndCapture(s, _), null, _) == 0
  after-use-in-capture:
    summary: Recorded again outside the capture, the event is an ordinary one.
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, other)
      - hipStreamEndCapture(other, _)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  event-of-another-device:
    devices: 2
    args:
      event: on(dev[1], hipEventCreate(_))
    expect: hipErrorInvalidHandle
  invalidated-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    then: []
    expect: hipErrorStreamCaptureInvalidated
    bugs: [amd-events-ignore-invalidated-capture]
  null-stream-beside-capture:
    summary: The record would stand for the work of a blocking stream that is being captured.
    params: {queue: [null-stream]}
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    then: []
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]

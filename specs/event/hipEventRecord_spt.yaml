api: hipEventRecord_spt
summary: Records an event in a stream. The null stream is the thread's own.
include:
  - on-each-device
  - per-thread-default-stream
  - names-the-default-stream
  - refuses-destroyed-stream
  - harmless-during-capture
tags: [event]

given:
  e: hipEventCreate(_)
  h: buffer(pinned, 256)

setup:
  - delay(meant, 2)
  - launch(meant, host_fill, h, 0x11223344, 64)

args:
  stream: s
  event: e

then:
  - hipEventSynchronize(e)
  - verify(h)

cases:
  many-rounds:
    steps:
      - for: {round: 20}
        steps:
          - delay(meant, 1)
          - launch(meant, host_fill, h, round, 64)
          - call
          - hipEventSynchronize(e)
          - verify(h)
  captured:
    summary: The event marks a place in the capture, where another stream can join it.
    params: {made: all}
    given:
      other: hipStreamCreate(_)
    setup:
      - hipStreamBeginCapture(meant, hipStreamCaptureModeGlobal)
    then:
      - hipStreamWaitEvent(other, e, 0)
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusActive
  beside-a-held-stream:
    summary: Unlike the null stream, the thread's own is not tied to the blocking streams.
    params: {made: all}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
      d: buffer(device, 256)
    setup:
      - hold(held, barrier)
      - do: hipMemsetAsync(d, 7, 256, meant)
        effect: fill(d, 7, 256)
    then:
      - hipEventSynchronize(e)
      - verify(d)
      - open(barrier)
  pending-until-its-work-ends:
    summary: The event is not complete while its stream is held ahead of it, and is once that is held behind it.
    params: {made: all}
    given:
      ahead: gate()
      behind: gate()
    setup:
      - hold(meant, ahead)
    then:
      - hold(meant, behind)
      - do: hipEventQuery(e)
        expect: hipErrorNotReady
      - open(ahead)
      - hipEventSynchronize(e)
      - open(behind)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  event-of-another-device:
    devices: 2
    args:
      event: on(dev[1], hipEventCreate(_))
    expect: hipErrorInvalidHandle

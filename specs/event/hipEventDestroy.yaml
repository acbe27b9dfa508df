api: hipEventDestroy
summary: Destroys an event. A stream that waits for it still does.
tags: [event]

params:
  flags: [hipEventDefault, hipEventBlockingSync, hipEventDisableTiming]

given:
  e: hipEventCreateWithFlags(_, flags)
  producer: hipStreamCreate(_)
  consumer: hipStreamCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(producer, 2)
  - launch(producer, host_fill, h, 0x11223344, 64)
  - hipEventRecord(e, producer)
  - hipStreamWaitEvent(consumer, e, 0)

args:
  event: e

then:
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, consumer)
    effect: copy(d, h, 256)
  - hipStreamSynchronize(consumer)

cases:
  never-recorded:
    setup: []
  complete:
    before:
      - hipEventSynchronize(e)
  after-its-stream:
    before:
      - hipStreamDestroy(producer)
  pending-returns-at-once:
    setup:
      - delay(producer, 150)
      - hipEventRecord(e, producer)
    then: &still-busy
      - do: hipStreamQuery(producer)
        expect: hipErrorNotReady
  interprocess-returns-at-once:
    summary: Work in a stream that has nothing to do with the event is not waited for.
    given:
      e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
    setup:
      - hipEventRecord(e, consumer)
      - hipStreamSynchronize(consumer)
      - delay(producer, 150)
    then: *still-busy
    bugs: [amd-interprocess-event-destroy-waits]
  during-its-capture:
    setup:
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 7, 256, producer)
      - hipEventRecord(e, producer)
    then:
      - check: hipGraphGetNodes(hipStreamEndCapture(producer, _), null, _) == 1
  from-another-device:
    devices: 2
    steps:
      - hipSetDevice(dev[1])
      - call
      - hipSetDevice(dev[0])

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  twice:
    summary: CUDA leaves this undefined.
    requires: [amd]
    before:
      - call: {}
        expect: hipSuccess
    expect: hipErrorContextIsDestroyed

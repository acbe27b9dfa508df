api: hipEventDestroy
summary: Destroys an event. A stream that waits for it still does.
include: [on-each-device, from-threads, harmless-during-capture]
omit: [from-another-device]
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
    bugs: [amd-destroyed-stream-leaks-last-work]
  pending-returns-at-once:
    given:
      barrier: gate()
    setup:
      - hold(producer, barrier)
      - hipEventRecord(e, producer)
    then:
      - open(barrier)
  interprocess-returns-at-once:
    summary: Work in a stream that has nothing to do with the event is not waited for.
    given:
      e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
      barrier: gate()
    setup:
      - hipEventRecord(e, consumer)
      - hipStreamSynchronize(consumer)
      - hold(producer, barrier)
    then:
      - open(barrier)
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
  recorded-in-each-stream:
    include:
      - every-stream: {stream: producer}
    setup:
      - delay(producer, 2)
      - launch(producer, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, producer)
    then:
      - hipStreamSynchronize(producer)
      - verify(h)
  each-kind:
    params: {flags: every-event}
  after-its-idle-stream:
    before:
      - hipStreamSynchronize(producer)
      - hipStreamDestroy(producer)
  before-its-streams:
    after:
      - hipStreamSynchronize(producer)
      - hipStreamDestroy(producer)
      - hipStreamDestroy(consumer)
  from-another-thread:
    steps:
      - thread: [call]
  many-pending:
    given:
      events: each(i, 100, hipEventCreateWithFlags(_, flags))
    steps:
      - for: {i: 100}
        steps:
          - hipEventRecord(events[i], producer)
      - for: {i: 100}
        steps:
          - call:
              event: events[i * 7 % 100]
      - call
  after-a-fork:
    summary: The edges that the event made stay in the capture.
    tags: [capture]
    params: {ended: [false, true]}
    given:
      back: hipEventCreate(_)
    setup:
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 7, 256, producer)
      - hipEventRecord(e, producer)
      - hipStreamWaitEvent(consumer, e, 0)
      - hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, consumer)
      - hipEventRecord(back, consumer)
      - hipStreamWaitEvent(producer, back, 0)
    steps:
      - if: not ended
        steps: [call]
      - let:
          graph: hipStreamEndCapture(producer, _)
      - if: ended
        steps:
          - hipStreamDestroy(producer)
          - call
    then:
      - check: hipGraphGetEdges(graph, null, null, _) == 1
      - do: hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), consumer)
        effect:
          - fill(d, 7, 256)
          - copy(h, d, 256)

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

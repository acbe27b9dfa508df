api: hipStreamWaitEvent_spt
summary: Makes a stream wait for an event. The null stream is the thread's own.
include:
  - on-each-device
  - per-thread-default-stream
  - names-the-default-stream
  - refuses-destroyed-stream: {code: hipErrorInvalidHandle}
  - harmless-during-capture
tags: [stream, event]

given:
  producer: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  e: hipEventCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(producer, 2)
  - launch(producer, host_fill, h, 0x11223344, 64)
  - hipEventRecord(e, producer)

args:
  stream: s
  event: e
  flags: 0

then:
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, meant)
    effect: copy(d, h, 256)
  - hipStreamSynchronize(meant)

cases:
  joins-a-capture:
    setup:
      - hipStreamBeginCapture(producer, hipStreamCaptureModeGlobal)
      - hipEventRecord(e, producer)
    then:
      - check: hipStreamIsCapturing(meant, _) == hipStreamCaptureStatusActive
  many-rounds:
    summary: One event and one pair of streams serve again and again.
    setup: []
    steps:
      - for: {round: 20}
        steps:
          - delay(producer, 1)
          - launch(producer, host_fill, h, round, 64)
          - hipEventRecord(e, producer)
          - call
          - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, meant)
            effect: copy(d, h, 256)
          - hipStreamSynchronize(meant)
          - verify(d)
  held-until-the-event:
    summary: The call returns at once. The stream's later work waits, and that of other streams does not.
    params: {made: all}
    given:
      producer: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MAX)
      bystander: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      spare: buffer(device, 256)
      barrier: gate()
    setup:
      - hold(producer, barrier)
      - hipEventRecord(e, producer)
    then:
      - hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, meant)
      - do: hipMemsetAsync(spare, 7, 256, bystander)
        effect: fill(spare, 7, 256)
      - hipStreamSynchronize(bystander)
      - do: hipStreamQuery(meant)
        expect: hipErrorNotReady
      - verify(h)
      - open(barrier)
      - effect: copy(h, d, 256)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle
  unknown-flags:
    args: {flags: 2}
    expect: hipErrorInvalidValue

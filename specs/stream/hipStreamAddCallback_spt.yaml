api: hipStreamAddCallback_spt
summary: Calls a function on the host with a stream's status. The null stream is the thread's own.
include:
  - on-each-device
  - per-thread-default-stream
  - names-the-default-stream
  - refuses-destroyed-stream
  - harmless-during-capture
tags: [stream]

given:
  h: buffer(pinned, 256)
  d: buffer(device, 256)
  work: stream_callback(h, 0x11223344, 32)

setup:
  - delay(meant, 2)
  - do: hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, meant)
    effect: copy(h, d, 256)

args:
  stream: s
  userData: work.data
  callback: work.function
  flags: 0

effect: fill(h, 0x11223344, 32, 4)

then:
  - hipStreamSynchronize(meant)
  - verify(h)

cases:
  many-rounds:
    params: {made: all}
    steps:
      - for: {round: 40}
        steps:
          - hipStreamSynchronize(meant)
          - verify(h)
          - write(h, round, 256)
          - call
  whole-buffer:
    given:
      work: stream_callback(h, 0x55667788, 64)
    effect: fill(h, 0x55667788, 64, 4)
  not-in-the-null-stream:
    summary: There, it would make the other blocking streams wait.
    given:
      other: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      spare: buffer(device, 256)
      barrier: gate()
    setup:
      - hold(meant, barrier)
    then:
      - do: hipMemsetAsync(spare, 7, 256, other)
        effect: fill(spare, 7, 256)
      - hipStreamSynchronize(other)
      - open(barrier)

negative:
  null-callback:
    args: {callback: null}
    expect: hipErrorInvalidValue
  reserved-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue

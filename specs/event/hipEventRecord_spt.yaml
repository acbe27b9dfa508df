api: hipEventRecord_spt
summary: Records an event in a stream. The null stream is the thread's own.
include: [per-thread-default-stream]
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

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidHandle

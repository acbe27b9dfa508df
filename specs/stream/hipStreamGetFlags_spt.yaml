api: hipStreamGetFlags_spt
summary: Gives a stream's flags. The null stream is the thread's own.
include:
  - on-each-device
  - per-thread-default-stream
  - names-the-default-stream
  - refuses-destroyed-stream
  - harmless-during-capture
  - waits-for-no-stream: {stream: meant}
tags: [stream]

args:
  stream: s
  flags: _

then:
  - check: flags == (hipStreamNonBlocking if made else hipStreamDefault)

cases:
  each-of-many:
    summary: Each stream keeps its own answer, however often it is asked.
    given:
      range: hipDeviceGetStreamPriorityRange(_, _)
      levels: [range.greatestPriority, 0, range.leastPriority]
      streams: each(i, 6, hipStreamCreateWithPriority(_, i % 2, levels[i % 3]))
    steps:
      - for: {i: 6 * 20}
        steps:
          - call:
              stream: streams[i % 6]
          - check: flags == i % 2
    then: []

negative:
  null-flags:
    args: {flags: null}
    expect: hipErrorInvalidValue

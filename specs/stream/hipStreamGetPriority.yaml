api: hipStreamGetPriority
summary: Gives a stream's priority, which is 0 unless it was made with another.
include: [on-each-device, from-threads, every-stream, harmless-during-capture, waits-for-no-stream]
tags: [stream]

args:
  stream: s
  priority: _

then:
  - check: priority == (hipDeviceGetStreamPriorityRange(null, _) if queue.urgent else 0)

bugs:
  - id: amd-legacy-stream-queries
    when: queue.legacy

cases:
  every-level:
    given:
      range: hipDeviceGetStreamPriorityRange(_, _)
    steps:
      - for: {i: range.leastPriority - range.greatestPriority + 1}
        steps:
          - call:
              stream: hipStreamCreateWithPriority(_, hipStreamDefault, range.greatestPriority + i)
          - check: priority == range.greatestPriority + i
    then: []
  capturing:
    given:
      s: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    then:
      - hipStreamEndCapture(s, _)
      - check: priority == hipDeviceGetStreamPriorityRange(null, _)
  on-each-device:
    params: {queue: [non-blocking, urgent, null-stream, per-thread]}
  from-another-device:
    params: {queue: [non-blocking, urgent]}
  in-each-capture:
    include: [in-each-capture]
    then:
      - check: priority == (hipDeviceGetStreamPriorityRange(null, _) if capture.kind == 2 else 0)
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
          - check: priority == levels[i % 3]
    then: []

negative:
  null-priority:
    params: {queue: [blocking, null-stream]}
    args: {priority: null}
    expect: hipErrorInvalidValue
  destroyed:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    expect: hipErrorContextIsDestroyed

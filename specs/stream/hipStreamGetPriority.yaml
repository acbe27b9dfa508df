api: hipStreamGetPriority
summary: Gives a stream's priority, which is 0 unless it was made with another.
include: [every-stream]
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

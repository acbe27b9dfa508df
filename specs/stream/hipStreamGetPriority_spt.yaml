api: hipStreamGetPriority_spt
summary: Gives a stream's priority. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream]

args:
  stream: s
  priority: _

then:
  - check: priority == (hipDeviceGetStreamPriorityRange(null, _) if made else 0)

negative:
  null-priority:
    args: {priority: null}
    expect: hipErrorInvalidValue

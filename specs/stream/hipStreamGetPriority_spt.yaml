extends: per-thread.yaml
api: hipStreamGetPriority_spt
summary: Gives a stream's priority. The null stream is the thread's own.
tags: [stream]

args:
  priority: _

then:
  - check: priority == (hipDeviceGetStreamPriorityRange(null, _) if made else 0)

negative:
  null-priority:
    args: {priority: null}
    expect: hipErrorInvalidValue

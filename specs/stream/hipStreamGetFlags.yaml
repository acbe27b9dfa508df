api: hipStreamGetFlags
summary: Gives the flags that a stream was made with.
include: [on-each-device, from-threads, every-stream, harmless-during-capture, waits-for-no-stream]
omit: [from-another-device]
tags: [stream]
where: queue.made or queue.handle != null

args:
  stream: s
  flags: _

then:
  - check: flags == queue.flags

bugs:
  - id: amd-legacy-stream-queries
    when: queue.legacy

cases:
  null-stream:
    summary: CUDA answers for the null stream. AMD refuses it.
    args: {stream: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  capturing:
    summary: AMD answers for a stream that is being captured. CUDA refuses.
    params: {queue: [non-blocking]}
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: {nvidia: hipErrorStreamCaptureUnsupported, default: hipSuccess}
    then:
      - check: flags == hipStreamNonBlocking
      - hipStreamEndCapture(s, _)
  from-another-device:
    devices: 2
    params: {queue: [non-blocking]}
    before:
      - hipSetDevice(dev[1])
  on-each-device:
    params: {queue: [non-blocking, urgent, per-thread]}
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
  destroyed:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    expect: hipErrorContextIsDestroyed

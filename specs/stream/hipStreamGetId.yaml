api: hipStreamGetId
summary: Gives a number that no other stream of the process has.
include: [on-each-device, every-stream, harmless-during-capture, waits-for-no-stream]
tags: [stream]

args:
  stream: s
  streamId: _

then:
  - check: not untouched(streamId)
  - check: streamId == hipStreamGetId(s, _)
  - check: streamId != hipStreamGetId(hipStreamCreate(_), _)

cases:
  null-is-legacy:
    params: {queue: [null-stream]}
    then:
      - check: streamId == hipStreamGetId(hipStreamLegacy, _)
      - check: streamId != hipStreamGetId(hipStreamPerThread, _)
  same-on-another-thread:
    then:
      - thread:
          - check: streamId == hipStreamGetId(s, _)
  each-thread-has-its-own:
    params: {queue: [per-thread]}
    then:
      - thread:
          - check: streamId != hipStreamGetId(s, _)
  never-reused:
    then:
      - hipStreamDestroy(s)
      - check: streamId != hipStreamGetId(hipStreamCreate(_), _)
  on-each-device:
    params: {queue: [non-blocking, urgent, null-stream, per-thread]}
  from-another-device:
    params: {queue: [non-blocking, urgent]}
  in-each-capture:
    include: [in-each-capture]
    requires: [amd]
  capturing:
    summary: AMD answers for a stream that is being captured. CUDA refuses.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: {nvidia: hipErrorStreamCaptureUnsupported, default: hipSuccess}
  all-differ:
    given:
      streams: each(i, 20, hipStreamCreateWithPriority(_, i % 2, i % 3 - 1)) + [null, hipStreamPerThread]
      ids: each(i, 22, hipStreamGetId(streams[i], _))
    steps:
      - for: {i: 22}
        steps:
          - call:
              stream: streams[i]
          - check: each(j, 22, (ids[j] == streamId) == (i == j))
    then: []
  each-device-has-its-own:
    devices: 2
    params: {queue: [null-stream, per-thread]}
    then:
      - check: streamId != on(dev[1], hipStreamGetId(s, _))

negative:
  null-id:
    args: {streamId: null}
    expect: hipErrorInvalidValue

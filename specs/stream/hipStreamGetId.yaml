api: hipStreamGetId
summary: Gives a number that no other stream of the process has.
include: [every-stream]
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

negative:
  null-id:
    args: {streamId: null}
    expect: hipErrorInvalidValue

group: reports-capture-status
summary: A stream in each state of capture, with the status `wanted` of it. It needs `every-capture-mode`.

given:
  wanted: hipStreamCaptureStatusActive

setup:
  - hipStreamBeginCapture(s, how)

cases:
  never-captured:
    params:
      handle: {null-stream: null, legacy: hipStreamLegacy, per-thread: hipStreamPerThread}
    given:
      s: handle
      wanted: hipStreamCaptureStatusNone
    setup: []
  beside-a-capture:
    given: &none
      wanted: hipStreamCaptureStatusNone
    args: {stream: other}
  null-stream-beside-non-blocking:
    given:
      <<: *none
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    args: {stream: null}
  ended:
    given: *none
    before:
      - hipStreamEndCapture(s, _)
  per-thread-stream:
    given:
      s: hipStreamPerThread
  joined:
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
    args: {stream: other}
  invalidated:
    given:
      wanted: hipStreamCaptureStatusInvalidated
    before:
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
  from-another-thread:
    params: {how: [global, thread-local]}
    steps:
      - thread: [call]
  with-a-priority:
    params:
      flags: [hipStreamDefault, hipStreamNonBlocking]
    given:
      s: hipStreamCreateWithPriority(_, flags, INT_MIN)
  legacy-beside-non-blocking:
    given:
      <<: *none
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    args: {stream: hipStreamLegacy}
  per-thread-stream-of-another-thread:
    summary: Each thread has its own.
    given:
      <<: *none
      s: hipStreamPerThread
    steps:
      - thread: [call]
  joined-and-ended:
    given: *none
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - hipStreamEndCapture(s, _)
    args: {stream: other}
  asked-many-times:
    steps:
      - for: {i: 20}
        steps: [call]

negative:
  null-stream-beside-blocking:
    summary: The question is refused, and the capture goes on.
    params:
      handle: {null-stream: null, legacy: hipStreamLegacy}
    args: {stream: handle}
    expect: hipErrorStreamCaptureImplicit
    after:
      - hipStreamEndCapture(s, _)

group: makes-a-stream
summary: What holds for a new `stream`, by whether it is `blocking`. It needs a buffer `d`.
takes:
  - blocking: true

cases:
  captured-like-its-kind:
    summary: The null stream may be asked about only if no blocking stream is being captured.
    tags: [capture]
    then:
      - hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed)
      - do: hipStreamIsCapturing(null, _)
        expect: hipErrorStreamCaptureImplicit if $blocking else hipSuccess
      - hipStreamEndCapture(stream, _)
  many-at-once:
    summary: Each stream is new, and its work is still to be done when the next is made.
    given:
      slots: buffer(device, 20 * 16)
    steps:
      - call
      - let: {first: stream}
      - for: {i: 20}
        steps:
          - let: {previous: stream}
          - call
          - check: stream != previous and stream != first
          - check: hipStreamGetFlags(stream, _) == (hipStreamDefault if $blocking else hipStreamNonBlocking)
          - do: hipMemsetAsync(slots + 16 * i, i, 16, stream)
            effect: fill(slots + 16 * i, i, 16)
      - hipStreamSynchronize(stream)
  after-others-are-destroyed:
    summary: A runtime that reuses a stream's memory or queue must leave nothing of the old one in the new.
    before:
      - for: {i: 8}
        steps:
          - hipStreamDestroy(hipStreamCreateWithPriority(_, i % 2, INT_MIN if i % 4 < 2 else INT_MAX))
  beside-a-held-stream:
    summary: The new stream does not wait for another blocking stream.
    given:
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MAX)
      barrier: gate()
    then:
      - hold(held, barrier)
      - do: hipMemsetAsync(d, 7, 256, stream)
        effect: fill(d, 7, 256)
      - hipStreamSynchronize(stream)
      - verify(d)
      - open(barrier)

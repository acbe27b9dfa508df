group: stream-order
summary: A copy or fill waits for earlier work in each kind of stream, and is done once its stream is.
takes:
  - filled_earlier  # the call's source or destination, for earlier work to fill; neither pageable nor an array
  - destination: b  # the buffer that the call writes
  - stream: s       # the name, in `given`, of the stream that the spec passes as `stream`

# A case can have the earlier work fill another buffer, by replacing this.
given:
  filled_earlier: $filled_earlier

then:
  - hipStreamSynchronize($stream)
  - verify($destination)

cases:
  after-earlier-work: &ordered
    summary: The stream is held up, so a call that does not wait its turn runs ahead of the fill.
    before:
      - delay($stream, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, $stream)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
  non-blocking-stream:
    <<: *ordered
    given:
      $stream: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  built-in-stream:
    <<: *ordered
    params:
      handle: {legacy: hipStreamLegacy, per-thread: hipStreamPerThread}
    given: {$stream: handle}
  after-blocking-stream:
    summary: Work in the null stream waits for every blocking stream.
    given:
      $stream: null
      producer: hipStreamCreate(_)
    before:
      - delay(producer, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, producer)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)

negative:
  null-stream-during-capture:
    summary: The null stream would have to wait for the stream that is capturing.
    tags: [capture]
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
    args: {stream: null}
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]

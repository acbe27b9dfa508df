# What every copy and set owes to its stream. A spec that extends this one names, in `given`:
#   b       the destination
#   linear  a source or destination, neither pageable nor an array, for earlier work to write
#   s       the stream that the call works in, if not a new one
tags: [memory]

given:
  s: hipStreamCreate(_)

then:
  - hipStreamSynchronize(s)
  - verify(b)

cases:
  after-earlier-work: &ordered
    before:
      - delay(s, 2)
      - do: hipMemsetAsync(linear, 0xe1, linear.size, s)
        effect: fill(linear, 0xe1, linear.size)
  non-blocking-stream:
    <<: *ordered
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  built-in-stream:
    <<: *ordered
    params:
      handle: {legacy: hipStreamLegacy, per-thread: hipStreamPerThread}
    given: {s: handle}
  after-blocking-stream:
    summary: Work in the null stream waits for every blocking stream.
    given:
      s: null
      producer: hipStreamCreate(_)
    before:
      - delay(producer, 2)
      - do: hipMemsetAsync(linear, 0xe1, linear.size, producer)
        effect: fill(linear, 0xe1, linear.size)
  captured:
    summary: The work goes into the graph, and is done when that is launched.
    tags: [capture]
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - let:
          graph: hipStreamEndCapture(s, _)
      - check: hipGraphGetNodes(graph, null, out(0)) > 0
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), s)

negative:
  invalidated-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamSynchronize(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated
  null-stream-during-capture:
    summary: The null stream would have to wait for the stream that is capturing.
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {stream: null}
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]

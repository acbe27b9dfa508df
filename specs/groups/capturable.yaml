group: capturable
summary: The call can be captured into a graph, and is refused once the capture has been invalidated.
takes:
  - stream: s  # the name, in `given`, of the stream that the call works in

cases:
  captured:
    summary: The work goes into the graph, and is done when that is launched.
    tags: [capture]
    steps:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - let:
          graph: hipStreamEndCapture($stream, _)
      - check: hipGraphGetNodes(graph, null, out(0)) > 0
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), $stream)

negative:
  invalidated-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - do: hipStreamSynchronize($stream)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated

group: empty-in-capture
summary: A copy of nothing can be captured, and its graph changes nothing.
takes:
  - size            # the size that is zero, for the case's name
  - args            # the arguments that make it so
  - bugs: []
  - launched: true  # the runtimes on which the graph is also launched
  - stream: s       # the name, in `given`, of the stream that the call works in

cases:
  zero-$size-in-capture:
    tags: [capture]
    args: $args
    steps:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - let:
          graph: hipStreamEndCapture($stream, _)
      - if: $launched
        steps:
          - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), $stream)
    bugs: $bugs

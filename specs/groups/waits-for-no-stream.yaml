group: waits-for-no-stream
summary: The call returns while a stream is held at a gate.
takes:
  - stream: s  # the stream that is held

cases:
  while-a-stream-is-held:
    given:
      barrier: gate()
    steps:
      - hold($stream, barrier)
      - call
      - open(barrier)

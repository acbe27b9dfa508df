group: done-with-source
summary: The host may overwrite its source as soon as the call returns, even when the stream is held up.
takes:
  - params     # the case's params, which pick the kinds of memory for which the function promises this
  - bugs: []
  - source: a  # the buffer that the call reads
  - stream: s  # the name, in `given`, of the stream that the call works in

cases:
  source-overwritten-at-once:
    waive: {races: That the call has read its source is under test.}
    params: $params
    steps:
      # AMD's is long enough for its known bugs to show on a loaded machine.
      - delay($stream, 100 if amd and not sim else 2)
      - call
      - write($source, 0, $source.size)
    bugs: $bugs

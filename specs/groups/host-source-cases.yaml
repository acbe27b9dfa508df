group: host-source-cases
summary: When a copy reads a source that is in host memory.
# The cases vary the spec's axes `from` (the source's kind of memory) and `bytes` (the length of the run).
takes:
  - reusable   # the kinds of source that the call has finished reading when it returns
  - source: a  # the buffer that the call reads
  - stream: s  # the name, in `given`, of the stream that the call works in

cases:
  after-host-function:
    summary: A pinned source is read when the stream gets there, and not when the call is made.
    params: {from: [pinned]}
    before:
      - delay($stream, 2)
      - launch($stream, host_fill, $source, 0x01020304, bytes / 4)
  source-reused-at-once:
    summary: The host may overwrite this kind of source as soon as the call returns.
    waive: {races: That the call has read its source is under test.}
    params: {from: $reusable, bytes: [1000, 65537, 1048579]}
    steps:
      - delay($stream, 2)
      - call
      - write($source, 0, bytes)

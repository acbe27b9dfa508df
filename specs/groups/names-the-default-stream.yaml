group: names-the-default-stream
summary: The other streams and devices of an `_spt` function. It needs `on-each-device` and `per-thread-default-stream`.

cases:
  named-stream:
    params:
      named: {blocking: hipStreamCreate(_), per-thread: hipStreamPerThread}
    given: {s: named, meant: s}
  legacy-is-its-own:
    summary: AMD takes hipStreamLegacy for the thread's own stream too.
    requires: [amd]
    given: {s: hipStreamLegacy}
  on-each-device:
    params: {made: all}
  from-another-device:
    params: {made: [true]}

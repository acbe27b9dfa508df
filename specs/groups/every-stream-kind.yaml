group: every-stream-kind
summary: Each kind of stream, for the cases of other groups, which cannot include `every-stream`.
# A stream that is `made` has its `flags` and `priority`, which the runtime clamps. Any other is a built-in `handle`.
values:
  blocking: {made: true, capturable: true, flags: hipStreamDefault, priority: 0}
  non-blocking: {made: true, capturable: true, flags: hipStreamNonBlocking, priority: 0}
  urgent: {made: true, capturable: true, flags: hipStreamNonBlocking, priority: INT_MIN}
  unhurried: {made: true, capturable: true, flags: hipStreamNonBlocking, priority: INT_MAX}
  null-stream: {made: false, capturable: false, handle: null}
  legacy: {made: false, capturable: false, handle: hipStreamLegacy}
  per-thread: {made: false, capturable: true, handle: hipStreamPerThread}

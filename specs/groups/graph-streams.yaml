group: graph-streams
summary: Each kind of stream that a graph is launched or uploaded in.
values:
  blocking: hipStreamCreate(_)
  non-blocking: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  null-stream: null
  per-thread: hipStreamPerThread
  legacy: hipStreamLegacy
  urgent: hipStreamCreateWithPriority(_, hipStreamDefault, hipDeviceGetStreamPriorityRange(_, _).greatestPriority)

group: per-thread-default-stream
summary: "For an `_spt` function: it is given `s`, which may be the null stream, and must act on `meant`."

# A program gets these functions when it is compiled for a default stream in each thread.
params:
  made: [false, true]

given:
  s: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN) if made else null
  meant: s if made else hipStreamPerThread

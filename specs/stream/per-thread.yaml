# A base for the `_spt` functions, which a program gets when it is compiled for a default stream in each thread.
# They are given `s`, and must act on `meant`.
params:
  made: [false, true]

given:
  s: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN) if made else null
  meant: s if made else hipStreamPerThread

args:
  stream: s

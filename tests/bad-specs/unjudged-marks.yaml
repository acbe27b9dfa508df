name: unjudged-marks
given:
  s: hipStreamCreate(_)
cases:
  never-waited-for:
    steps:
      - hipStreamSynchronize(s)
      - mark(s)  #~ error: no call waits for this mark | hipDeviceSynchronize()
  behind-an-open-condition:
    steps:
      - if: since(7, 0)
        steps:
          - mark(s)
      - hipStreamSynchronize(s)  #~ error: the marks cannot be judged | a condition that only a runtime decides
  one-stream-of-two-threads:
    steps:
      - thread:
          - mark(s)
        as: other
      - mark(s)
      - join(other)
      - hipStreamSynchronize(s)  #~ error: the marks cannot be judged | two threads
  too-many:
    steps:
      - for: {i: 2001}
        steps:
          - mark(s)  #~ error: more than 2,000 times
      - hipStreamSynchronize(s)

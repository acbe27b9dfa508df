# A stream waits at a gate until a step opens it.
api: hipMemsetAsync  #=> passed
given:
  b: buffer(pinned, 64)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  barrier: gate()
args: {dst: b, value: 7, sizeBytes: 64, stream: s}
effect: fill(dst, value, sizeBytes)

cases:
  held-until-opened:  #=> passed
    steps:
      - hold(s, barrier)
      - call: {}
        effect: []
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - verify(b)
      - open(barrier)
      - hipStreamSynchronize(s)
      - effect: fill(b, 7, 64)
      - verify(b)
  an-open-gate-holds-nothing:  #=> passed
    before:
      - open(barrier)
      - hold(s, barrier)
      - hipStreamSynchronize(s)
  the-end-opens-it:  #=> passed
    before:
      - hold(s, barrier)
  one-gate-of-two:  #=> passed
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      second: gate()
    before:
      - hold(other, second)
      - hold(s, barrier)
    then:
      - open(barrier)
      - hipStreamSynchronize(s)
      - verify(b)
  a-wait-behind-it:  #=> failed by check: hipStreamSynchronize did not return | no-blocking
    before:
      - hold(s, barrier)
    then:
      - hipStreamSynchronize(s)

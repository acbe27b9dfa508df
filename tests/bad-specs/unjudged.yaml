# What a run would pass over in silence.
api: hipMemset
given:
  b: buffer(device, 64)
  s: hipStreamCreate(_)
args: {dst: b, value: 7, sizeBytes: 1}
effect: fill(dst, value, sizeBytes)
cases:
  never-called:  #~ warning: never calls hipMemset
    steps:
      - if: false
        steps: [call]
  after-an-undefined-call:
    expect: any
    after:
      - check: false  #~ warning: this step never runs
  released-while-a-stream-waits:
    given:
      flag: buffer(pinned, 8)
    after:
      - hipStreamWaitValue32(s, flag, 1, hipStreamWaitValueEq, 0xffffffff)
      - hipFreeAsync(b, s)  #~ warning: its bytes are never compared
      - hipStreamWriteValue32(null, flag, 1, 0)

#: flags --sim-devices 2
# Threads with a name run while the steps around them do.
api: hipMemsetAsync  #=> passed
given:
  b: buffer(pinned, 64)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  go: gate()
  done: gate()
args: {dst: b, value: 7, sizeBytes: 64, stream: s}
effect: fill(dst, value, sizeBytes)

cases:
  many-from-a-loop:  #=> passed
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - wait(go)
              - for: {round: 4}
                steps:
                  - call: {dst: b + 16 * i + 4 * round, value: i + round, sizeBytes: 4}
            as: workers
      - open(go)
      - join(workers)
      - check: len(workers) == 4
  a-call-is-under-way-while-another-is-made:  #=> passed
    steps:
      - hold(s, done)
      - thread:
          - open(go)
          - hipStreamSynchronize(s)
        as: waiter
      - wait(go)
      - call
      - open(done)
  gates-order-threads-that-nothing-joins:  #=> passed
    steps:
      - thread:
          - wait(go)
          - call: {value: 2}
        as: second
      - thread:
          - call: {value: 1}
          - open(go)
        as: first
  names-come-back-with-the-join:  #=> passed
    steps:
      - let: {n: 1}
      - thread:
          - wait(go)
          - check: n == 1
          - let:
              made: buffer(device, 64)
              n: 3
          - call: {dst: made}
        as: maker
      - let: {n: 2}
      - open(go)
      - check: n == 2
      - join(maker)
      - check: n == 3 and dst == made
  one-joins-another:  #=> passed
    steps:
      - thread:
          - call: {value: 1}
        as: first
      - thread:
          - join(first[0])
          - check: value == 1
          - call: {value: 2}
        as: second
  then-waits-for-the-call:  #=> failed by check: value == 8
    steps:
      - thread: [call]
        as: caller
    then:
      - check: value == 8
  each-allocates-and-frees:  #=> passed
    before:
      - for: {i: 4}
        steps:
          - thread:
              - for: {round: 5}
                steps:
                  - let:
                      own: buffer(device, 64)
                  - call: {dst: own}
                  - hipStreamSynchronize(s)
                  - verify(own)
                  - hipFree(own)
            as: workers
  devices:  #=> passed
    devices: 2
    before:
      - hipSetDevice(dev[1])
      - thread:
          - check: hipGetDevice(_) == dev[1]
        as: inherits
      - thread:
          - check: hipGetDevice(_) == 0
        as: has_none
        device: null
      - thread:
          - check: hipGetDevice(_) == 0
        device: null
      - thread:
          - check: hipGetDevice(_) == dev[0]
        as: has_its_own
        device: dev[0]
      - check: hipGetDevice(_) == dev[1]
  each-runs-the-whole-case:  #=> passed
    threads: 3
    then:
      - hipStreamSynchronize(s)
      - verify(b)
      - hipStreamDestroy(s)
  each-has-its-then:  #=> failed by check: value == 8
    threads: 3
    then:
      - check: value == 8
  wrong-bytes:  #=> failed by data: buffer `b`
    steps:
      - thread:
          - call: {}
            effect: fill(dst, 8, 64)
        as: caller
  a-failure-ends-those-that-wait:  #=> failed by code: hipErrorInvalidValue | on the thread failing[0]
    steps:
      - thread:
          - wait(done)
          - call
        as: waiting
      - thread:
          - wait(go)
          - call: {dst: null}
            effect: []
          - open(done)
        as: failing
      - open(go)
      - join(waiting)
  a-skip-ends-them-too:  #=> skipped
    steps:
      - thread:
          - do: hipMemsetAsync(null, 7, 64, s)
            skip_on: hipErrorInvalidValue
          - open(go)
        as: skipping
      - wait(go)
      - call
  undefined-on-a-thread:  #=> observed
    steps:
      - thread:
          - wait(go)
          - call: {dst: null}
            expect: any
        as: daring
      - open(go)
  nothing-opens-the-gate:  #=> error by spec: nothing can open this gate
    steps:
      - thread:
          - if: hipStreamGetFlags(s, _) == hipStreamDefault
            steps: [open(go)]
        as: opener
      - wait(go)
      - call

negative:
  refused-on-a-thread:  #=> passed
    args: {dst: null}
    expect: hipErrorInvalidValue
    steps:
      - thread: [call]
        as: caller
  refused-on-each:  #=> passed
    threads: 3
    args: {dst: null}
    expect: hipErrorInvalidValue

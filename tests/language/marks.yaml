# Marks log when they run, and the log is held to the order that the steps ask for.
name: marks
given:
  one: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  two: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  link: hipEventCreate(_)
# These two claim an order that the functions do not give, as a runtime that drops a wait would.
meanings:
  hipEventRecord_spt: {order: awaits}
  hipStreamGetFlags: {order: waits}

cases:
  behind-an-event:  #=> passed
    steps:
      - mark(one)
      - hipEventRecord(link, one)
      - hipStreamWaitEvent(two, link, 0)
      - mark(two)
      - hipStreamSynchronize(two)
  in-any-order:  #=> passed
    steps:
      - for: {i: 3}
        steps:
          - mark(one)
          - mark(two)
      - hipStreamSynchronize(two)
      - hipDeviceSynchronize()
  at-each-launch:  #=> passed
    steps:
      - hipStreamBeginCapture(one, hipStreamCaptureModeGlobal)
      - mark(one)
      - mark(one)
      - let:
          graph: hipStreamEndCapture(one, _)
      - let:
          exec: hipGraphInstantiateWithFlags(_, graph, 0)
      - for: {i: 2}
        steps:
          - hipGraphLaunch(exec, one)
          - mark(one)
      - hipStreamSynchronize(one)
      - hipGraphLaunch(exec, one)
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), two)
      - hipDeviceSynchronize()
  on-threads:  #=> passed
    given:
      queued: gate()
    steps:
      - thread:
          - wait(queued)
          - hipStreamWaitEvent(two, link, 0)
          - mark(two)
          - hipStreamSynchronize(two)
        as: consumer
      - mark(one)
      - hipEventRecord(link, one)
      - open(queued)
  a-stream-that-does-not-wait:
    steps:
      - delay(one, 20)
      - mark(one)
      - hipEventRecord(link, one)
      - hipEventRecord_spt(link, two)
      - mark(two)  #=> failed by check: comes after the mark of line 61 | [order]
      - hipDeviceSynchronize()
  a-host-that-does-not-wait:
    steps:
      - delay(one, 20)
      - mark(one)  #=> failed by check: is done when the wait of line 70 returns | [order]
      - hipStreamGetFlags(one, _)

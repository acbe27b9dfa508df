group: launch-marks-events
summary: A launch that takes a `startEvent` and a `stopEvent` records them around the kernel. It needs `launches-a-kernel`.

cases:
  timed:
    summary: Neither event completes ahead of the stream's earlier work, and that work is not in the time between them.
    given:
      s: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
      ahead: hipEventCreate(_)
      start: hipEventCreate(_)
      stop: hipEventCreate(_)
    args: {startEvent: start, stopEvent: stop}
    steps:
      - hipEventRecord(ahead, s)
      - delay(s, 10)
      - call
      - hipEventSynchronize(stop)
      - verify(a)
      - hipEventQuery(start)
      - check: hipEventElapsedTime(_, ahead, start) >= 5
        name: starts-in-turn
      - check: hipEventElapsedTime(_, start, stop) >= 0
  one-event:
    summary: Either may be null. The other is pending while the stream is held.
    params:
      stops: {start: false, stop: true}
    given:
      s: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
      mark: hipEventCreate(_)
      barrier: gate()
    steps:
      # The first launch may load the kernel, and wait for streams to do so.
      - call
      - hipStreamSynchronize(s)
      - hold(s, barrier)
      - call:
          startEvent: null if stops else mark
          stopEvent: mark if stops else null
      - do: hipEventQuery(mark)
        expect: hipErrorNotReady
      - open(barrier)
      - hipEventSynchronize(mark)
  stop-orders-another-stream:
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      reader: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
      stop: hipEventCreateWithFlags(_, hipEventDisableTiming)
      b: buffer(pinned, 4KiB)
    args: {stopEvent: stop}
    steps:
      - delay(s, 5)
      - call
      - hipStreamWaitEvent(reader, stop, 0)
      - do: hipMemcpyAsync(b, a, 4KiB, hipMemcpyDefault, reader)
        effect: copy(b, a, 4KiB)
      - hipStreamSynchronize(reader)
      - verify(b)

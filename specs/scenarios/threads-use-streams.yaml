name: threads-use-streams
summary: Threads make, use and destroy streams and events at once.
tags: [threads, stream]

given:
  go: gate()

cases:
  streams-come-and-go:
    summary: Each stream keeps its own flags and priority. No two threads ask for the same in one round.
    given:
      range: hipDeviceGetStreamPriorityRange(_, _)
      b: buffer(device, 4 * 8 * 16)
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - wait(go)
              - for: {round: 8}
                steps:
                  - let:
                      flags: hipStreamNonBlocking if (i + round) % 2 == 1 else hipStreamDefault
                      priority: range.greatestPriority if i < 2 else 0
                      s: hipStreamCreateWithPriority(_, flags, priority)
                      slot: b + 16 * (8 * i + round)
                  - check: hipStreamGetFlags(s, _) == flags and hipStreamGetPriority(s, _) == priority
                  - do: hipMemsetAsync(slot, 8 * i + round, 16, s)
                    effect: fill(slot, 8 * i + round, 16)
                  - hipStreamSynchronize(s)
                  - hipStreamDestroy(s)
            as: workers
      - open(go)
  each-stream-has-its-own-id:
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - wait(go)
              - let:
                  own: each(k, 4, hipStreamGetId(hipStreamCreate(_), _))
            as: workers
      - open(go)
      - let: {ids: []}
      - for: {i: 4}
        steps:
          - join(workers[i])
          - let:
              ids: ids + own
      - for: {i: 16}
        steps:
          - check: each(k, 16, k == i or ids[k] != ids[i])
  events-come-and-go:
    summary: Each event tells of its own stream's work, and keeps its own flags.
    tags: [event]
    threads: 4
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      d: buffer(device, 64)
      h: buffer(pinned, 64)
    steps:
      - for: {round: 8}
        steps:
          - let:
              start: hipEventCreate(_)
              end: hipEventCreateWithFlags(_, hipEventDisableTiming if round % 2 == 1 else hipEventDefault)
          - hipEventRecord(start, s)
          - do: hipMemsetAsync(d, round, 64, s)
            effect: fill(d, round, 64)
          - do: hipMemcpyAsync(h, d, 64, hipMemcpyDeviceToHost, s)
            effect: copy(h, d, 64)
          - hipEventRecord(end, s)
          - hipEventSynchronize(end)
          - verify(h)
          - hipEventQuery(start)
          - do: hipEventElapsedTime(_, start, end)
            expect: hipErrorInvalidHandle if round % 2 == 1 else hipSuccess
          - hipEventDestroy(start)
          - hipEventDestroy(end)
  all-wait-for-one:
    summary: Every thread that waits for one stream or event is kept waiting, and is woken.
    tags: [event]
    params:
      waits_for: {stream: 0, event: 1, blocking-event: 2, device: 3, event-in-its-stream: 4}
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      e: hipEventCreateWithFlags(_, hipEventBlockingSync if waits_for == 2 else hipEventDefault)
      h: buffer(pinned, 64)
    steps:
      - for: {i: 4}
        steps:
          - let:
              own: hipStreamCreateWithFlags(_, hipStreamNonBlocking) if waits_for == 4 else s
          - thread:
              - wait(go)
              - if: waits_for == 4
                steps:
                  - hipStreamWaitEvent(own, e, 0)
              - hipEventSynchronize(e) if waits_for == 1 or waits_for == 2 else
                hipDeviceSynchronize() if waits_for == 3 else hipStreamSynchronize(own)
              - verify(h)
            as: waiters
      - delay(s, 5)
      - launch(s, host_fill, h, 7, 16)
      - hipEventRecord(e, s)
      - open(go)
  handed-from-thread-to-thread:
    summary: Each thread's stream waits for an event that the thread before it has recorded.
    tags: [event]
    given:
      b: each(i, 5, buffer(device, 256))
      e: each(i, 5, hipEventCreateWithFlags(_, hipEventDisableTiming))
      recorded: each(i, 5, gate())
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - let:
                  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
              - wait(recorded[i])
              - hipStreamWaitEvent(s, e[i], 0)
              - delay(s, 1)
              - do: hipMemcpyAsync(b[i + 1], b[i], 256, hipMemcpyDeviceToDevice, s)
                effect: copy(b[i + 1], b[i], 256)
              - hipEventRecord(e[i + 1], s)
              - open(recorded[i + 1])
            as: workers
      - open(recorded[0])
  one-waits-while-another-works:
    summary: A thread that waits for a held stream keeps no other thread from making and using a stream.
    params:
      waits_for: {stream: false, event: true}
    given:
      held: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
      e: hipEventCreate(_)
      d: buffer(device, 256)
      arrived: gate()
    steps:
      - hold(held, go)
      - hipEventRecord(e, held)
      - thread:
          - open(arrived)
          - hipEventSynchronize(e) if waits_for else hipStreamSynchronize(held)
        as: waiter
      - wait(arrived)
      - let:
          s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      - for: {round: 4}
        steps:
          - do: hipMemsetAsync(d, round, 256, s)
            effect: fill(d, round, 256)
          - hipStreamSynchronize(s)
      - open(go)

name: order-of-work
summary: Host functions run in the order that streams, events and graphs ask for, and are done when the host has waited.
tags: [stream, event]

given:
  first: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  second: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
  link: hipEventCreateWithFlags(_, hipEventDisableTiming)

cases:
  back-and-forth:
    summary: Each wait is for the record that preceded it, though the event is recorded again at once.
    steps:
      - for: {round: 3}
        steps:
          - delay(first, 1)
          - mark(first)
          - hipEventRecord(link, first)
          - hipStreamWaitEvent(second, link, 0)
          - delay(second, 1)
          - mark(second)
          - hipEventRecord(link, second)
          - hipStreamWaitEvent(first, link, 0)
      - hipEventSynchronize(link)
  through-an-idle-stream:
    summary: A stream that has only waited passes that on to its own record.
    given:
      relay: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    steps:
      - delay(first, 2)
      - mark(first)
      - hipEventRecord(link, first)
      - hipStreamWaitEvent(relay, link, 0)
      - hipEventRecord(link, relay)
      - hipStreamWaitEvent(second, link, 0)
      - mark(second)
      - hipStreamSynchronize(second)
  through-the-null-stream:
    summary: Work in the null stream stands between the blocking streams' earlier work and their later work.
    given:
      first: hipStreamCreate(_)
      second: hipStreamCreate(_)
    steps:
      - delay(first, 2)
      - mark(first)
      - mark(null)
      - mark(second)
      - hipStreamSynchronize(second)
  around-each-launch:
    summary: A launch comes between its stream's earlier and later work, and runs each node once.
    tags: [capture]
    steps:
      - hipStreamBeginCapture(first, hipStreamCaptureModeGlobal)
      - mark(first)
      - mark(first)
      - let:
          exec: hipGraphInstantiateWithFlags(_, hipStreamEndCapture(first, _), 0)
      - for: {round: 3}
        steps:
          - delay(second, 1)
          - mark(second)
          - hipGraphLaunch(exec, second)
      - mark(second)
      - hipStreamSynchronize(second)

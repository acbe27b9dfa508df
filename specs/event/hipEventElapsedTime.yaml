api: hipEventElapsedTime
summary: Gives the milliseconds between the records of two events.
include: [on-each-device, from-threads, every-stream, harmless-during-capture, waits-for-no-stream]
omit: [from-another-device]
tags: [event]

given:
  first: hipEventCreate(_)
  second: hipEventCreate(_)

# The first event is complete before the delay starts, so the whole delay lies between the two.
setup:
  - hipEventRecord(first, s)
  - hipEventSynchronize(first)
  - delay(s, 3)
  - hipEventRecord(second, s)
  - hipEventSynchronize(second)

args:
  ms: _
  start: first
  stop: second

# The upper bound allows for a loaded machine, and is still below the figure in microseconds.
then:
  - check: ms >= 2.9 and ms < 2900

cases:
  blocking-events:
    given:
      first: hipEventCreateWithFlags(_, hipEventBlockingSync)
      second: hipEventCreateWithFlags(_, hipEventBlockingSync)
  same-event:
    args: {start: second}
    then:
      - check: ms == 0
  reversed:
    args: {start: second, stop: first}
    then:
      - check: ms <= -2.9 and ms > -2900
  repeatable:
    then:
      - check: ms == hipEventElapsedTime(_, first, second)
  adds-up:
    given:
      third: hipEventCreate(_)
    then:
      - delay(s, 2)
      - hipEventRecord(third, s)
      - hipEventSynchronize(third)
      - let:
          gap: hipEventElapsedTime(_, first, third) - ms - hipEventElapsedTime(_, second, third)
      - check: gap > -0.1 and gap < 0.1
  latest-record-counts:
    before:
      - delay(s, 2)
      - hipEventRecord(first, s)
      - hipEventSynchronize(first)
    then:
      - check: ms <= -1.9
  two-streams:
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - hipEventRecord(second, other)
      - hipEventSynchronize(second)
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  each-timed-kind:
    params:
      flags: [hipEventReleaseToDevice, hipEventReleaseToSystem, hipEventDisableSystemFence]
    given:
      first: hipEventCreateWithFlags(_, flags)
      second: hipEventCreateWithFlags(_, flags)
  its-stream-destroyed:
    before:
      - hipStreamDestroy(s)
  after-waiting-for-the-stream:
    setup:
      - hipEventRecord(first, s)
      - hipStreamSynchronize(s)
      - delay(s, 3)
      - hipEventRecord(second, s)
      - hipStreamSynchronize(s)
  many-rounds:
    summary: The two events take turns. Each time is that of the latest records, and none loses its fraction.
    given:
      origin: hipEventCreate(_)
      pair: [first, second]
    setup:
      - hipEventRecord(origin, s)
      - hipEventRecord(first, s)
      - hipEventSynchronize(first)
    steps:
      - let:
          total: hipEventElapsedTime(_, origin, first)
      - for: {round: 20}
        steps:
          - delay(s, 1)
          - hipEventRecord(pair[1 - round % 2], s)
          - hipEventSynchronize(pair[1 - round % 2])
          - call:
              start: pair[round % 2]
              stop: pair[1 - round % 2]
          - check: ms >= 0.9
          - let: {total: total + ms}
    then:
      - let:
          gap: hipEventElapsedTime(_, origin, first) - total
      - check: gap > -0.2 and gap < 0.2

negative:
  null-ms:
    args: {ms: null}
    expect: hipErrorInvalidValue
  null-start:
    args: {start: null}
    expect: hipErrorInvalidHandle
  null-stop:
    args: {stop: null}
    expect: hipErrorInvalidHandle
    after: &unwritten
      - check: untouched(ms)
  start-never-recorded:
    args:
      start: hipEventCreate(_)
    expect: hipErrorInvalidHandle
    after: *unwritten
  stop-never-recorded:
    args:
      stop: hipEventCreate(_)
    expect: hipErrorInvalidHandle
    after: *unwritten
  untimed:
    params: {is_start: [true, false]}
    given:
      untimed: hipEventCreateWithFlags(_, hipEventDisableTiming)
    before:
      - hipEventRecord(untimed, s)
      - hipEventSynchronize(untimed)
    args:
      start: untimed if is_start else first
      stop: second if is_start else untimed
    expect: hipErrorInvalidHandle
    after: *unwritten
  pending:
    given:
      barrier: gate()
    before:
      - hold(s, barrier)
      - hipEventRecord(second, s)
    expect: hipErrorNotReady
    after:
      - check: untouched(ms)
      - do: hipEventElapsedTime(_, second, first)
        expect: hipErrorNotReady
      - open(barrier)
  two-devices:
    devices: 2
    given:
      foreign: on(dev[1], hipEventCreate(_))
    before:
      - on(dev[1], hipEventRecord(foreign, null))
      - hipEventSynchronize(foreign)
    args: {stop: foreign}
    expect: hipErrorInvalidHandle
    after: *unwritten
  same-event-never-recorded:
    given:
      fresh: hipEventCreate(_)
    args: {start: fresh, stop: fresh}
    expect: hipErrorInvalidHandle
  same-event-untimed:
    given:
      untimed: hipEventCreateWithFlags(_, hipEventDisableTiming)
    before:
      - hipEventRecord(untimed, s)
      - hipEventSynchronize(untimed)
    args: {start: untimed, stop: untimed}
    expect: hipErrorInvalidHandle
  same-event-pending:
    given:
      barrier: gate()
    before:
      - hold(s, barrier)
      - hipEventRecord(second, s)
    args: {start: second}
    expect: hipErrorNotReady
    after:
      - open(barrier)
  start-of-another-device:
    devices: 2
    given:
      foreign: on(dev[1], hipEventCreate(_))
    before:
      - on(dev[1], hipEventRecord(foreign, null))
      - hipEventSynchronize(foreign)
    args: {start: foreign}
    expect: hipErrorInvalidHandle
